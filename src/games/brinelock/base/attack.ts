import {
  capitalised,
  done,
  given,
  goto,
  must,
  roll,
  type FrameKind,
  type Question,
  type Seat,
  type Text,
} from '../../../kernel/index.ts';
import type { EffectOf } from '../content/schema.ts';
import { chanceOfDice, DAMAGE, damageOf, waysToKeep, type Dice } from './attack-dice.ts';
import { attackDie, type AttackFace } from './dice.ts';
import { report } from './events.ts';
import { cheapestFirst, discard, distinct } from './hand.ts';
import { contaminate, wound } from './harm.ts';
import { damageIntruder } from './intruders.ts';
import { copiesOf } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import type { Fixture } from './shapes.ts';
import { crewOf, findIntruder, hasPerk, isInside, roomAt } from './station.ts';
import { damageFixtures, TURRET } from './turrets.ts';
import type { Risk } from './view-types.ts';
import { cardOf, itemOf, listed } from './words.ts';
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
  return damage > 0 ? damage + bonus : 0;
}

const backfires = ({ weapon, fixture, safe }: Attack): boolean => !weapon && !fixture && !safe;

/** The odds of an attack, if the cards that are left after paying for it are spent on Grazes. */
export function risksOfAttack(game: Dive, attack: Attack, cards: number): Risk<Text>[] {
  const atLeast = (damage: number): number =>
    chanceOfDice(diceFor(game, attack), (faces) => damageDealt(game, attack, faces, cards) >= damage);
  return [
    ...(attack.fixture ? [] : [{ label: 'Kill', chance: atLeast(toFinish(game, attack)), good: true }]),
    { label: 'Damage', chance: atLeast(1), good: true },
    ...(backfires(attack) ? [{ label: 'A wound and contamination', chance: 1 - atLeast(1) }] : []),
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

export const keepDice: Question<Rolled, KeepDice> = brinelock.question<Rolled, KeepDice>('keep-dice', {
  prompt: (_game, { faces }) => `You rolled ${listed(faces.map(capitalised))}. Choose the dice that count.`,
  choices: (_game, { faces, kept }) => waysToKeep(faces, kept).map((way) => ({ type: 'keep-dice', faces: way })),
  describe: (_game, _fields, { faces }) => ({ label: `Keep ${listed(faces.map(capitalised))}` }),
  orders: {
    label: 'With extra attack dice',
    policies: { best: { label: 'Keep the best', answer: (_game, _fields, [best]) => best } },
  },
});

type Press = { type: 'press'; card: CardId } | { type: 'hold-back' };

/** It is asked even of one whose hand is all contamination, which is their secret. */
export const pressQuestion: Question<{ seat: Seat }, Press> = brinelock.question<{ seat: Seat }, Press>('press', {
  prompt: () => 'A Graze deals 1 damage if you discard a card.',
  choices: (game, { seat }) => [
    ...distinct(cheapestFirst(game, seat)).map((card): Press => ({ type: 'press', card })),
    { type: 'hold-back' },
  ],
  describe: (game, _fields, choice) =>
    choice.type === 'press'
      ? { label: `Discard ${cardOf(game, choice.card).title} for 1 damage`, card: choice.card }
      : { label: 'Keep your cards' },
  alwaysAsk: true,
});

interface Attacking {
  attack: Attack;
  faces: AttackFace[];
  /** How many Grazes have been paid for. */
  pressed: number;
}

export const attacking: FrameKind<Attacking> = brinelock
  .frame<Attacking>('attack')
  .step('declare', (game, { attack }) => {
    const { seat, weapon, intruder, fixture } = attack;
    if (weapon) must(copiesOf(game, seat, weapon)[0]).ammo--;
    const declared = { seat, room: crewOf(game, seat).room, intruder, fixture: fixture?.id, weapon };
    report(game, 'attacked', declared);
    game.trigger('attacked', declared);
  })
  .step('roll', (game, { attack }) => {
    const { seat, weapon, intruder } = attack;
    if (!isInside(game, seat) || (intruder !== undefined && !findIntruder(game, intruder))) return done;
    return roll(attackDie, diceFor(game, attack).rolled, { seat, label: weapon ? 'the shot' : 'melee' });
  })
  .step('choose', (game, { attack }, faces) => {
    const { kept } = game.quietly(() => diceFor(game, attack));
    return kept < faces.length ? keepDice({ seat: attack.seat, faces, kept }) : given({ faces });
  })
  .step('keep', (_game, fields, { faces }) => void (fields.faces = [...faces]))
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
    const { seat, weapon, fixture } = attack;
    const damage = damageDealt(game, attack, faces, pressed);
    const cause = weapon ? 'shot' : 'melee';
    if (damage === 0) {
      report(game, 'missed', { seat });
      if (!backfires(attack)) return;
      contaminate(game, seat);
      wound(game, seat, 1, cause);
    } else if (fixture) damageFixtures(game, crewOf(game, seat).room, damage, cause, fixture.id);
    else damageIntruder(game, must(findIntruder(game, attack.intruder)), damage, cause, seat);
  });
