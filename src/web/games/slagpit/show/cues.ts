// Turns events into a show: how long each takes, where it happens, and what the board looks like after it.
import type { Square } from '../../../../games/slagpit/arena/index.ts';
import { emptyAfterRound } from '../../../../games/slagpit/base/crates.ts';
import { sum, type GameEvent, type Seat } from '../../../../kernel/index.ts';
import { inOwnWords } from '../../../app/language.ts';
import type { FighterView, BoutEvent, BoutView } from '../types.ts';

export const cuesOf = (events: readonly GameEvent[]): BoutEvent[] => events.map(inOwnWords) as BoutEvent[];

const MILLISECONDS: Partial<Record<BoutEvent['type'], number>> = {
  'round-began': 450,
  'turn-began': 150,
  roll: 200,
  'went-over': 300,
  'vault-failed': 250,
  shoved: 120,
  'shot-landed': 240,
  burst: 480,
  struck: 120,
  cancelled: 350,
  wounded: 280,
  fragged: 750,
  healed: 350,
  'crate-opened': 350,
  card: 220,
  'mine-laid': 300,
  'lever-pulled': 400,
  'pour-began': 900,
  flag: 600,
  scored: 250,
};

const MOVES = { spawn: 300, step: 90, carry: 110, vault: 340, push: 220, teleport: 340, blink: 340 };

/** At normal speed. */
export function lengthOf(cue: BoutEvent): number {
  return cue.type === 'moved' ? MOVES[cue.data.how] : (MILLISECONDS[cue.type] ?? 0);
}

export const beat = (events: readonly GameEvent[]): number => sum(cuesOf(events).map(lengthOf));

/** The squares to keep in view during a cue. */
export function sceneOf({ type, data }: BoutEvent, world: BoutView): Square[] {
  if (type === 'moved') return [data.to];
  if (type === 'shot-landed') return [data.from, data.target];
  if ('square' in data) return [data.square];
  const square = type === 'turn-began' ? world.fighters[data.seat]?.square : undefined;
  return typeof square === 'number' ? [square] : [];
}

/** The world as it looks once a cue has begun. Whatever this leaves out appears when the show ends. */
export function afterCue(world: BoutView, { type, data }: BoutEvent): BoutView {
  const withFighter = (seat: Seat, change: (fighter: FighterView) => Partial<FighterView>): BoutView => ({
    ...world,
    fighters: world.fighters.map((fighter, each) => (each === seat ? { ...fighter, ...change(fighter) } : fighter)),
  });
  switch (type) {
    case 'round-began':
      return { ...world, round: data.round, glowing: data.glowing, pouring: false, emptied: emptyAfterRound(world) };
    case 'turn-began':
      return { ...world, turn: { ...world.turn, seat: data.seat, points: 0, heat: world.numbers.heat } };
    case 'points-gained':
      return { ...world, turn: { ...world.turn, points: data.points } };
    case 'pour-began':
      return { ...world, pouring: true };
    case 'moved':
      return withFighter(data.seat, ({ health, build }) => ({
        square: data.to,
        health: data.how === 'spawn' ? build.health : health,
      }));
    case 'wounded':
      return data.slows ? world : withFighter(data.seat, () => ({ health: data.left }));
    case 'healed':
      return withFighter(data.seat, ({ health }) => ({ health: health + data.health }));
    case 'fragged':
      return withFighter(data.seat, () => ({ square: null }));
    case 'burst':
      return data.kind === 'barrel' ? { ...world, barrels: world.barrels.filter((at) => at !== data.square) } : world;
    case 'scored':
      return { ...world, scores: world.scores.with(data.side, data.total) };
    default:
      return world;
  }
}
