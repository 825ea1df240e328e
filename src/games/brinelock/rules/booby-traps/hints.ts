import type { Seat } from '../../../../kernel/vocabulary.ts';
import { crewOf, findRoom, holds, knows, meanOf, WOUND, type Dive, type Hint } from '../../vocabulary.ts';
import { chargesOf, setsHeld } from './actions.ts';
import { trapDamage } from './figures.ts';
import { trapsOf, type Trap } from './traps.ts';

/** The chance, as the seat judges it, that a trap is set for them. */
function menace(game: Dive, seat: Seat, trap: Trap): number {
  if (trap.disarmed || trap.placer === seat) return 0;
  if (knows(seat, trap)) return Number(trap.status === 'red');
  return game.mode === 'semi-co-op' && !trap.scouted ? 0.5 : 0;
}

function aboutTrap(game: Dive, seat: Seat, trap: Trap): Hint[] {
  const { room } = trap;
  if (trap.disarmed) return [{ type: 'goal', choice: 'take-trap', room, worth: 20 }];
  const wounds = menace(game, seat, trap) * meanOf(trapDamage(trapsOf(game).options), (damage) => damage);
  const { room: here, wounds: taken } = crewOf(game, seat);
  const hints: Hint[] = wounds > 0 ? [{ type: 'keep-off', room, worth: wounds * WOUND }] : [];
  if (room !== here) return hints;
  // A trap that guards against intruders is left alone. Any other is a prize for one who can afford a blast.
  const isPrize = taken < 3 && knows(seat, trap) && trap.status !== 'yellow' && trap.placer !== seat;
  if (isPrize)
    hints.push({ type: 'choice', choice: { job: 'trap' }, worth: 24 }, { type: 'choice', choice: 'disarm', worth: 1 });
  if (wounds > 0) hints.push({ type: 'choice', choice: { type: 'melee', fixture: 'trap' }, worth: 14 });
  return hints;
}

export function trapHints(game: Dive, seat: Seat): Hint[] {
  const { state, options } = trapsOf(game);
  const hints: Hint[] = [];
  for (const trap of state.traps) hints.push(...aboutTrap(game, seat, trap));
  if (setsHeld(game, seat).length > 0) {
    const status = game.mode === 'semi-co-op' ? 'red' : 'yellow';
    hints.push(
      { type: 'choice', choice: 'place-trap', worth: 20 },
      { type: 'choice', choice: { type: 'arm', status }, worth: 1 },
    );
  }
  const room = chargesOf(game, seat).length > 0 ? findRoom(game, 'crafting-room') : undefined;
  if (room !== undefined) hints.push({ type: 'goal', choice: 'craft-trap', room, worth: 34 });
  if (!holds(game, seat, options.recipePart)) hints.push({ type: 'item', item: options.recipePart, worth: 3 });
  return hints;
}
