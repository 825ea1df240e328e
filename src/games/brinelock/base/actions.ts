import { msg, type FrameKind, type Seat } from '../../../kernel/index.ts';
import { NO_CHOICES } from './action.ts';
import { basicAction, playCard, roomAction, useItem, type Aimed } from './effect-actions.ts';
import { report } from './events.ts';
import { discarding, distinct } from './hand.ts';
import { describeDrop, drop, heldIds, isHeavy, pickUp, withinReach, type Drop } from './items.ts';
import { brinelock, type CrewAction, type Dive } from './kit.ts';
import { crewIn, crewOf, hasPerk, isFaceUp, knows, roomAt, waterToll } from './station.ts';
import { beginTrade } from './trade.ts';
import { theItem } from './words.ts';
import type { ItemId } from './world.ts';

const moveCost = (game: Dive, seat: Seat, { room = 0 }: Aimed): number => 1 + waterToll(game, seat, room);

function carefulCost(game: Dive, seat: Seat, choice: Aimed): number {
  const there = roomAt(game, choice.room ?? 0);
  const isPlotted = !isFaceUp(there) && knows(seat, there) && hasPerk(game, seat, 'pathfinder');
  return moveCost(game, seat, choice) + (isPlotted ? 0 : 1);
}

const pickUpHeavy = brinelock.action<{ type: 'pick-up'; item: ItemId }>({
  type: 'pick-up',
  label: msg('Pick up'),
  traits: { cost: 1 },
  offer(game, seat) {
    const lying = withinReach(game, seat);
    if (lying.length === 0) return NO_CHOICES;
    const heavy = lying.filter(({ item }) => isHeavy(game, item));
    return distinct(heavy.map(({ item }) => item.id)).map((item) => ({ type: 'pick-up', item }));
  },
  describe: (game, seat, { item }) => ({
    label: msg('Pick up {item}', { item: theItem(game, item) }),
    item,
    room: crewOf(game, seat).room,
  }),
  perform: (game, seat, { item }) => pickUp(game, seat, item),
});

const trade = brinelock.action<{ type: 'trade'; seat: Seat }>({
  type: 'trade',
  label: msg('Trade'),
  traits: { cost: 1 },
  offer: (game, trader) =>
    crewIn(game, crewOf(game, trader).room)
      .filter((seat) => seat !== trader)
      .map((seat) => ({ type: 'trade', seat })),
  whyNot: (game) => (game.seats.length > 1 ? msg('Nobody else is in this room.') : undefined),
  describe: (game, _trader, { seat }) => ({ label: msg('Trade with {name}', { name: game.name(seat) }), seat }),
  perform: (game, trader, { seat }) => beginTrade(game, trader, seat),
});

const dropItem = brinelock.action<Drop>({
  type: 'drop',
  label: msg('Drop'),
  traits: { cost: 0, free: () => true },
  offer: (game, seat) => heldIds(game, seat).map((item) => ({ type: 'drop', item })),
  describe: (game, _seat, choice) => describeDrop(game, choice),
  perform: (game, seat, { item }) => drop(game, seat, item),
});

export const passing: FrameKind<{ seat: Seat }> = brinelock
  .frame<{ seat: Seat }>('pass')
  .step('discard', (_game, { seat }) => discarding({ seat }))
  .step('passed', (game, fields) => game.trigger('passed', fields));

export function markPassed(game: Dive, seat: Seat): void {
  crewOf(game, seat).passed = true;
  report(game, 'passed', { seat });
}

const pass = brinelock.action<{ type: 'pass' }>({
  type: 'pass',
  label: msg('Pass'),
  traits: { cost: 0, combat: true },
  offer: () => [{ type: 'pass' }],
  describe: () => ({
    label: msg('Pass'),
    detail: msg('You take no more turns this round, and may discard any cards.'),
  }),
  perform(game, seat) {
    markPassed(game, seat);
    game.push(passing({ seat }));
  },
});

/** Passing is first, since the first choice is the one that a timeout takes. */
export const ACTIONS: readonly CrewAction[] = [
  pass,
  basicAction('move', msg('Move'), { kind: 'move' }, { cost: moveCost, least: 1, combat: true }),
  basicAction(
    'move-carefully',
    msg('Move carefully'),
    { kind: 'move', careful: true },
    { cost: carefulCost, least: 1, combat: true },
  ),
  basicAction('search', msg('Search'), { kind: 'search', extra: 0 }, { cost: 1 }),
  basicAction('shoot', msg('Shoot'), { kind: 'attack' }, { cost: 1, combat: true }),
  basicAction('melee', msg('Melee'), { kind: 'attack', melee: true }, { cost: 1, combat: true }),
  roomAction,
  playCard,
  useItem,
  pickUpHeavy,
  trade,
  basicAction('bang', msg('Bang the pipes'), { kind: 'lure', noise: 2, range: 1 }, { cost: 1 }),
  basicAction('set-turret', msg('Set a turret'), { kind: 'set-turret' }, { cost: 1 }),
  dropItem,
];
