import { done, msg, rollOn, type FrameKind, type Seat } from '../../../kernel/index.ts';
import type { Harm } from '../content/schema.ts';
import { attackDie, consult, NEVER, type Table } from './dice.ts';
import { report } from './events.ts';
import { contaminate, infest, slime, wound } from './harm.ts';
import { removeIntruder, retreatIntruder } from './intruders.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewIn, crewOf, findIntruder, isIn } from './station.ts';
import { avert } from './threats.ts';
import type { Intruder, RoomId } from './world.ts';

export const attackOf = (game: Dive, { kind }: Intruder): Table<Harm> => game.content.intruders[kind].attack;

/** Whom an intruder's attack on `target` is rolled against. */
export function victimsOf(game: Dive, { kind, room }: Intruder, target: Seat): Seat[] {
  return game.content.intruders[kind].sweeps ? crewIn(game, room) : [target];
}

/** Whom an intruder attacks in the tide: the one in its room who holds the fewest cards. */
export function preyOf(game: Dive, { room }: Intruder): Seat | undefined {
  const cards = (seat: Seat): number => crewOf(game, seat).hand.length;
  return crewIn(game, room).sort((a, b) => cards(a) - cards(b))[0];
}

export const strike: FrameKind<{ intruder: number; seat: Seat }> = brinelock
  .frame<{ intruder: number; seat: Seat }>('intruder-strike')
  .step('roll', (game, { intruder, seat }) => {
    const attacker = findIntruder(game, intruder);
    if (!attacker || !isIn(game, seat, attacker.room)) return done;
    const { kind, room } = attacker;
    if (avert(game, { kind: 'attack', seat, room, intruder })) return done;
    report(game, 'intruder-attacked', { intruder, kind, room, seat });
    return rollOn(attackDie, attackOf(game, attacker), {
      label: msg(
        "{kind, select, larva {the larva's} adult {the adult's} breeder {the breeder's} other {the queen's}} attack",
        { kind },
      ),
      otherwise: msg('no harm is done'),
    });
  })
  .step('harm', (game, { intruder, seat }, harm = {}) => {
    const attacker = findIntruder(game, intruder);
    if (harm.burrows && attacker) {
      removeIntruder(game, attacker);
      infest(game, seat);
    }
    if (harm.contamination) contaminate(game, seat);
    if (harm.slime) slime(game, seat);
    wound(game, seat, harm.wounds ?? 0, 'intruder');
    game.trigger('intruderAttacked', { intruder, seat, room: crewOf(game, seat).room });
  });

interface IntruderAttack {
  intruder: number;
  /** Without one, it takes its prey. */
  seat?: Seat;
  /** Where its target is going. */
  towards?: RoomId;
}

export const intruderAttack: FrameKind<IntruderAttack> = brinelock
  .frame<IntruderAttack>('intruder-attack')
  .step('approach', (game, fields) => {
    const intruder = findIntruder(game, fields.intruder);
    const seat = intruder && (fields.seat ??= preyOf(game, intruder));
    if (!intruder || seat === undefined || !isIn(game, seat, intruder.room)) return done;
    const table = game.modify('retreatsInstead', NEVER, { seat, intruder });
    return consult(table, {
      label: msg(
        'whether {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}} retreats',
        { kind: intruder.kind },
      ),
      otherwise: msg('it does not'),
    });
  })
  .step('attack', (game, { intruder: id, seat: target, towards }, retreats) => {
    const intruder = findIntruder(game, id);
    if (!intruder || target === undefined) return;
    if (retreats) return retreatIntruder(game, intruder, towards);
    for (const seat of victimsOf(game, intruder, target)) game.push(strike({ intruder: id, seat }));
  });
