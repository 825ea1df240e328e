import {
  chanceOn,
  done,
  goto,
  msg,
  must,
  rollOn,
  term,
  type Choice,
  type FrameKind,
  type Procedure,
  type Query,
  type Seat,
  type Text,
} from '../../../../kernel/vocabulary.ts';
import {
  attackDie,
  brinelock,
  cardOf,
  consult,
  costOf,
  crewOf,
  discard,
  giveCards,
  heldIds,
  inCombat,
  isIn,
  itemOf,
  knows,
  payment,
  purse,
  show,
  theItem,
  useUp,
  type CardId,
  type Dive,
  type Entry,
  type ItemId,
  type Risk,
  type RoomId,
} from '../../vocabulary.ts';
import { disarmTable, type DisarmResult } from './figures.ts';
import { setOff } from './going-off.ts';
import { armedTrapIn, destroyTrap, entryTable, itemOfSet, removeTrap, showTrap, trapIn, trapsOf } from './traps.ts';

interface Try {
  seat: Seat;
  room: RoomId;
}

export function risksOfDisarming(game: Dive): Risk<Text>[] {
  const table = disarmTable(trapsOf(game).options);
  const chanceOf = (result: DisarmResult): number => chanceOn(attackDie, table, (outcome) => outcome === result);
  return [
    { label: msg('It goes off'), chance: chanceOf('goes-off') },
    { label: msg('Disarmed'), chance: chanceOf('disarmed'), good: true },
  ];
}

/** The odds that a room's trap goes off for one who enters, as far as they can know. */
export function risksOfEntering(game: Dive, entry: Entry): Risk<Text>[] {
  const trap = armedTrapIn(game, entry.room);
  const isKnown = trap && knows(entry.seat, trap);
  if (!trap || (trap.scouted && !isKnown)) return [];
  const chance = chanceOn(attackDie, entryTable(game, isKnown ? trap : { status: 'red', placer: trap.placer }, entry));
  return [{ label: isKnown ? msg('The trap goes off') : msg('If red, the trap goes off'), chance }];
}

/** Picks up the disarmed trap in a room. */
export function takeTrap(game: Dive, { seat, room }: Try): void {
  const { set } = must(trapIn(game, room));
  removeTrap(game, room);
  giveCards(game, seat, [itemOfSet(set)]);
}

const disarmed = brinelock.event<Try>('trap-disarmed', ({ seat }, game) =>
  msg('{name} disarms the trap.', { name: game.name(seat) }),
);

const SPOILS = { 'keep-trap': msg('Pick it up'), 'destroy-trap': msg('Destroy it'), 'leave-trap': msg('Leave it') };

const spoilsQuestion = brinelock.question<{ seat: Seat }, { type: keyof typeof SPOILS }>('trap-spoils', {
  prompt: () => msg('The trap is disarmed. What becomes of it?'),
  choices: () => [{ type: 'keep-trap' }, { type: 'destroy-trap' }, { type: 'leave-trap' }],
  describe: (_game, _fields, { type }) => ({ label: SPOILS[type] }),
});

export const disarming: FrameKind<Try> = brinelock
  .frame<Try>('disarm')
  .step('roll', (game, { seat, room }) => {
    const trap = armedTrapIn(game, room);
    if (!trap || !isIn(game, seat, room)) return done;
    showTrap(game, trap);
    const results = Object.entries(disarmTable(trapsOf(game).options)).filter(([, result]) => result !== 'nothing');
    return rollOn(attackDie, Object.fromEntries(results), {
      seat,
      label: msg('disarming'),
      otherwise: msg('nothing happens'),
    });
  })
  .step('result', (game, { seat, room }, result) => {
    const trap = must(trapIn(game, room));
    if (result === 'goes-off') setOff(game, trap);
    if (result !== 'disarmed') return done;
    trap.disarmed = true;
    game.emit(disarmed, { seat, room });
    return spoilsQuestion({ seat });
  })
  .step('spoils', (game, attempt, { type }) => {
    if (type === 'keep-trap') takeTrap(game, attempt);
    if (type === 'destroy-trap') destroyTrap(game, attempt.room);
  });

type Tool = { type: 'walk-in' } | { type: 'disarm'; card?: CardId; item?: ItemId };

const costOfTool = (game: Dive, seat: Seat, item: ItemId): number =>
  costOf(game, seat, { type: 'use-item', item } as Choice);

/** It is asked even of one who has no repair, which is their secret. */
const toolQuestion = brinelock.question<{ seat: Seat }, Tool>('disarm-on-entry', {
  prompt: () => msg('There is a trap here. A repair buys one try at disarming it.'),
  choices(game, { seat }) {
    const cards = [...new Set(crewOf(game, seat).hand)].filter((card) => cardOf(game, card).effect?.kind === 'repair');
    const items = heldIds(game, seat).filter((item) => itemOf(game, item).effect?.kind === 'repair');
    return [
      { type: 'walk-in' },
      ...cards.map((card): Tool => ({ type: 'disarm', card })),
      ...items
        .filter((item) => costOfTool(game, seat, item) <= purse(game, seat))
        .map((item): Tool => ({ type: 'disarm', item })),
    ];
  },
  describe(game, { seat }, choice) {
    const { room } = crewOf(game, seat);
    if (choice.type === 'walk-in')
      return { label: msg('Do not try'), risks: risksOfEntering(game, { seat, room, careful: true }) };
    const { card, item } = choice;
    const label = item
      ? msg('Try with {item}, for {cost, plural, one {# card} other {# cards}}', {
          item: theItem(game, item),
          cost: costOfTool(game, seat, item),
        })
      : msg('Try with {card}', { card: term(cardOf(game, must(card)).title) });
    return { label, card, item, risks: risksOfDisarming(game) };
  },
  alwaysAsk: true,
});

/** A crew member comes into a room with an armed trap. */
export const meetingTrap: FrameKind<Entry> = brinelock
  .frame<Entry & { tool?: ItemId }>('meet-trap')
  .step('see', (game, { seat, room, careful }) => {
    const trap = armedTrapIn(game, room);
    if (!trap || !isIn(game, seat, room)) return done;
    if (trap.placer !== seat || trapsOf(game).options.ownerReveals) showTrap(game, trap);
    const mayTry = careful && !inCombat(game, seat) && crewOf(game, seat).hand.length > 0;
    return mayTry ? toolQuestion({ seat }) : goto('enter');
  })
  .step('pay', (game, fields, choice) => {
    if (choice.type === 'walk-in') return goto('enter');
    const { seat } = fields;
    if (choice.card) discard(game, seat, choice.card, 'played');
    if (!choice.item) return undefined;
    fields.tool = choice.item;
    show(game, seat, [choice.item]);
    return payment({ seat, cards: costOfTool(game, seat, choice.item) });
  })
  .step('try', (game, { seat, room, tool }) => {
    if (tool) useUp(game, seat, tool);
    return disarming({ seat, room });
  })
  .step('enter', (game, entry) => {
    const trap = armedTrapIn(game, entry.room);
    const terms = { seat: entry.seat, label: msg('the trap'), otherwise: msg('it does not go off') };
    return trap && isIn(game, entry.seat, entry.room) ? consult(entryTable(game, trap, entry), terms) : done;
  })
  .step('go-off', (game, { room }, goesOff) => {
    if (goesOff) setOff(game, must(trapIn(game, room)));
  });

export const DISARMING_FRAMES: readonly (Procedure | Query)[] = [disarming, spoilsQuestion, meetingTrap, toolQuestion];
