import {
  capitalised,
  done,
  given,
  goto,
  msg,
  must,
  roll,
  term,
  type FrameKind,
  type Question,
  type Seat,
  type Text,
} from '../../../kernel/index.ts';
import type { EffectOf } from '../content/schema.ts';
import { chanceOfDice, DAMAGE, damageOf, waysToKeep, type Dice } from './attack-dice.ts';
import { attackDie, type AttackFace } from './dice.ts';
import { report } from './events.ts';
import { cheapestFirst, discard, distinct, purse } from './hand.ts';
import { contaminate, isFatal, wound } from './harm.ts';
import { damageIntruder } from './intruders.ts';
import { byAmmo } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import type { Fixture } from './shapes.ts';
import { crewOf, findIntruder, hasPerk, isInside, roomAt } from './station.ts';
import { damageFixtures, TURRET } from './turrets.ts';
import type { Risk } from './view-types.ts';
import { cardName, itemOf } from './words.ts';
import type { CardId, ItemId } from './world.ts';

/** A shot, or with no weapon a melee, at an intruder or a fixture. */
export interface Attack {
  readonly seat: Seat;
  readonly weapon?: ItemId;
  readonly intruder?: number;
  readonly fixture?: Fixture;
  /** Added if it deals damage. */
  readonly bonus: number;
  /** Whether a melee that fails costs nothing. */
  readonly safe: boolean;
}

const ONE_DIE: Dice = { rolled: 1, kept: 1 };
const NO_FIXTURES: readonly Fixture[] = [];

export function fixturesFor(game: Dive, seat: Seat, melee: boolean): readonly Fixture[] {
  const { room } = crewOf(game, seat);
  return game.modify('fixtures', !melee && roomAt(game, room).turret ? [TURRET] : NO_FIXTURES, { seat, room, melee });
}

/** What an effect and a weapon add to an attack that deals damage. */
export function bonusOf(game: Dive, { bonus = 0 }: EffectOf<'attack'>, weapon: ItemId | undefined): number {
  return bonus + (weapon ? (itemOf(game, weapon).weapon?.bonus ?? 0) : 0);
}

function diceFor(game: Dive, { seat, weapon, intruder }: Attack): Dice {
  return game.modify('attackDice', ONE_DIE, { seat, weapon, intruder: findIntruder(game, intruder) });
}

/** The damage that is left to kill its target. A fixture is taken to need 1. */
function toFinish(game: Dive, attack: Attack): number {
  const target = findIntruder(game, attack.intruder);
  return target ? game.content.intruders[target.kind].toKill - target.damage : 1;
}

/** The damage of these faces, when the attacker discards up to `cards` for Grazes. */
function damageDealt(game: Dive, attack: Attack, faces: readonly AttackFace[], cards: number): number {
  const { seat, weapon, fixture, bonus } = attack;
  const grazes = weapon && hasPerk(game, seat, 'marksman') ? faces.length : cards;
  const damage = fixture?.damage ? damageOf(faces, fixture.damage, 0) : damageOf(faces, DAMAGE, grazes);
  if (damage === 0) return 0;
  const intruder = findIntruder(game, attack.intruder);
  return Math.max(0, game.modify('attackDamage', damage + bonus, { seat, weapon, intruder }));
}

const backfires = ({ weapon, fixture, safe }: Attack): boolean => !weapon && !fixture && !safe;

const backfireOn = (game: Dive, seat: Seat): Text =>
  isFatal(game, seat, 1) ? msg('A fatal wound') : msg('A wound and contamination');

/** The odds of an attack, if the cards that are left after paying for it are spent on Grazes. */
export function risksOfAttack(game: Dive, attack: Attack, cards: number): Risk<Text>[] {
  const atLeast = (damage: number): number =>
    chanceOfDice(diceFor(game, attack), (faces) => damageDealt(game, attack, faces, cards) >= damage);
  return [
    ...(attack.fixture ? [] : [{ label: msg('Kill'), chance: atLeast(toFinish(game, attack)), good: true }]),
    { label: msg('Damage'), chance: atLeast(1), good: true },
    ...(backfires(attack) ? [{ label: backfireOn(game, attack.seat), chance: 1 - atLeast(1) }] : []),
  ];
}

interface KeepDice {
  type: 'keep-dice';
  faces: AttackFace[];
}
interface Rolled {
  seat: Seat;
  faces: AttackFace[];
  kept: number;
}

const facesInWords = (faces: readonly AttackFace[]): Text[] => faces.map((face) => capitalised(term(face)));

export const keepDice: Question<Rolled, KeepDice> = brinelock.question<Rolled, KeepDice>('keep-dice', {
  prompt: (_game, { faces }) => msg('You rolled {faces}. Choose the dice that count.', { faces: facesInWords(faces) }),
  choices: (_game, { faces, kept }) => waysToKeep(faces, kept).map((way) => ({ type: 'keep-dice', faces: way })),
  describe: (_game, _fields, { faces }) => ({ label: msg('Keep {faces}', { faces: facesInWords(faces) }) }),
  orders: {
    label: msg('With extra attack dice'),
    policies: { best: { label: msg('Keep the best'), answer: (_game, _fields, [best]) => best } },
  },
});

type Press = { type: 'press'; card: CardId } | { type: 'hold-back' };

/** What hangs on a Graze, in the attack that is asking about it. */
function stakesOf(game: Dive): { adds: number; kills: boolean; fails: boolean } {
  const { attack, faces, pressed } = must(game.stack.findLast(({ kind }) => kind === attacking.kind))
    .fields as Attacking;
  const [now, then] = [damageDealt(game, attack, faces, pressed), damageDealt(game, attack, faces, pressed + 1)];
  return {
    adds: then - now,
    kills: !attack.fixture && then >= toFinish(game, attack),
    fails: now === 0 && backfires(attack),
  };
}

/** It is asked even of one whose hand is all contamination, which is their secret. */
export const pressQuestion: Question<{ seat: Seat }, Press> = brinelock.question<{ seat: Seat }, Press>('press', {
  prompt(game, { seat }) {
    const { adds, kills } = stakesOf(game);
    return purse(game, seat) === 0
      ? msg('A Graze needs a discard, and contamination will not do.')
      : msg('A Graze deals {adds} damage{kills, select, true {, and kills,} other {}} if you discard a card.', {
          adds,
          kills,
        });
  },
  choices: (game, { seat }) => [
    ...distinct(cheapestFirst(game, seat)).map((card): Press => ({ type: 'press', card })),
    { type: 'hold-back' },
  ],
  describe(game, { seat }, choice) {
    const { adds, fails } = stakesOf(game);
    if (choice.type === 'press') {
      const { card } = choice;
      return { label: msg('Discard {card} for {adds} damage', { card: cardName(game, card), adds }), card };
    }
    if (!fails) return { label: msg('Keep your cards') };
    return { label: msg('Keep your cards, and fail'), risks: [{ label: backfireOn(game, seat), chance: 1 }] };
  },
  alwaysAsk: true,
});

interface Attacking {
  attack: Attack;
  faces: AttackFace[];
  /** How many Grazes have been paid for. */
  pressed: number;
  /** How often a house rule has had its dice rolled again. */
  rerolls?: number;
}

const MOST_REROLLS = 3;

/** Whether the attacker and any intruder that they are attacking are still face to face. */
function isOn(game: Dive, { seat, intruder }: Attack): boolean {
  if (!isInside(game, seat)) return false;
  return intruder === undefined || findIntruder(game, intruder)?.room === crewOf(game, seat).room;
}

/** Has the dice of the attack that `attackRolled` told of rolled again. After three times they stand. */
export function rollAgain(game: Dive): void {
  const frame = game.stack.findLast(({ kind }) => kind === attacking.kind);
  if (frame?.step !== 'settle') return;
  const fields = frame.fields as Attacking;
  fields.rerolls = (fields.rerolls ?? 0) + 1;
  frame.step = 'roll';
}

export const attacking: FrameKind<Attacking> = brinelock
  .frame<Attacking>('attack')
  .step('declare', (game, { attack }) => {
    const { seat, weapon, intruder, fixture } = attack;
    if (weapon) must(byAmmo(game, seat, weapon).find(({ ammo }) => ammo > 0)).ammo--;
    const declared = { seat, room: crewOf(game, seat).room, intruder, fixture: fixture?.id, weapon };
    report(game, 'attacked', declared);
    game.trigger('attacked', declared);
  })
  .step('roll', (game, { attack }) => {
    const { seat, weapon } = attack;
    if (!isOn(game, attack)) return done;
    return roll(attackDie, diceFor(game, attack).rolled, { seat, label: weapon ? msg('the shot') : msg('melee') });
  })
  .step('choose', (game, { attack }, faces) => {
    const { kept } = game.quietly(() => diceFor(game, attack));
    return kept < faces.length ? keepDice({ seat: attack.seat, faces, kept }) : given({ faces });
  })
  .step('keep', (game, fields, { faces }) => {
    const { seat, weapon, intruder } = fields.attack;
    fields.faces = [...faces];
    if (fields.rerolls === MOST_REROLLS) return;
    game.trigger('attackRolled', { seat, room: crewOf(game, seat).room, weapon, intruder, faces });
  })
  .step('settle', (game, { attack }) => (isOn(game, attack) ? undefined : done))
  .step('graze', (game, { attack, faces, pressed }) => {
    const damage = damageDealt(game, attack, faces, pressed);
    const isEnough = attack.intruder !== undefined && damage >= toFinish(game, attack);
    const helps = !isEnough && damageDealt(game, attack, faces, pressed + 1) > damage;
    return helps && crewOf(game, attack.seat).hand.length > 0 ? pressQuestion({ seat: attack.seat }) : goto('hit');
  })
  .step('press', (game, fields, choice) => {
    if (choice.type === 'hold-back') return goto('hit');
    discard(game, fields.attack.seat, choice.card, 'discarded');
    fields.pressed++;
    return goto('graze');
  })
  .step('hit', (game, { attack, faces, pressed }) => {
    const { seat, weapon, intruder, fixture } = attack;
    const damage = damageDealt(game, attack, faces, pressed);
    const cause = weapon ? 'shot' : 'melee';
    if (damage === 0) {
      report(game, 'missed', { seat });
      game.trigger('missed', { seat, room: crewOf(game, seat).room, weapon, intruder });
      if (!backfires(attack)) return;
      contaminate(game, seat);
      wound(game, seat, 1, cause);
    } else if (fixture) damageFixtures(game, crewOf(game, seat).room, damage, cause, fixture.id);
    else damageIntruder(game, must(findIntruder(game, intruder)), damage, cause, seat);
  });
