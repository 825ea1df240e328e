import { chanceOn, given, msg, rollOn, type FrameKind } from '../../../kernel/index.ts';
import { INTRUDER_KINDS } from '../content/schema.ts';
import { driveOut } from './brood.ts';
import { attackDie, FACES, type Table } from './dice.ts';
import { loseStation, seatsThatAre } from './ending.ts';
import { report } from './events.ts';
import { firePhase, setFire } from './fire.ts';
import { kill, wound } from './harm.ts';
import { beginHunt } from './hunt.ts';
import { intruderAttack } from './intruder-attack.ts';
import { placeIntruder } from './intruders.ts';
import { holds } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import { LEVELS, ROOMS } from './layout.ts';
import { crewOf, isFlooded } from './station.ts';
import { avert, looms } from './threats.ts';

function riseOf(game: Dive): Table<number> {
  const { rise } = game.content.numbers.water;
  if (!game.edition.modifiers.has('waterRise')) return rise;
  return Object.fromEntries(
    FACES.map((face) => [face, Math.max(0, game.modify('waterRise', rise[face] ?? 0, { face }))]),
  );
}

const isRising = ({ world, content }: Dive): boolean => world.round >= content.numbers.water.fromRound;

/** The chance that this round's tide floods a level. */
export function floodChance(game: Dive): number {
  const room = game.content.numbers.water.gauge - game.world.gauge;
  return isRising(game) && looms(game, { kind: 'flood' })
    ? chanceOn(attackDie, riseOf(game), (rise = 0) => rise >= room)
    : 0;
}

/** Raises or lowers the water gauge. If it is full at the tide, a level floods. */
export function moveGauge(game: Dive, change: number): void {
  const { world } = game;
  const gauge = Math.max(0, Math.min(game.content.numbers.water.gauge, world.gauge + change));
  if (gauge !== world.gauge) report(game, 'water', { gauge, change: gauge - world.gauge });
  world.gauge = gauge;
}

/** Floods the lowest dry level. The last takes the station with it. */
export function flood(game: Dive): void {
  const { world, content } = game;
  if (avert(game, { kind: 'flood' })) return;
  const level = LEVELS - world.floods++;
  world.gauge = 0;
  report(game, 'flood', { level });
  for (const room of ROOMS) if (isFlooded(game, room)) setFire(game, room, false);
  for (const kind of INTRUDER_KINDS) if (content.intruders[kind].floods.includes(world.floods)) world.brood[kind]++;
  if (world.floods === LEVELS) return loseStation(game);
  driveOut(game);
  game.trigger('flooded', { level });
}

export const tide: FrameKind<object> = brinelock
  .frame('tide')
  .step('begin', (game) => {
    const { round } = game.world;
    report(game, 'tide', { round });
    game.trigger('tideBegan', { round });
  })
  .step('hatch', (game) => {
    for (const seat of seatsThatAre(game, 'inside')) {
      const crew = crewOf(game, seat);
      if (crew.larva === 0 || --crew.larva > 0) continue;
      kill(game, seat, 'larva');
      placeIntruder(game, 'adult', crew.room, 'host');
    }
  })
  .step('attack', (game) => {
    for (const { id } of game.world.intruders) game.push(intruderAttack({ intruder: id }));
  })
  .step('fire', () => firePhase({}))
  .step('hunt', beginHunt)
  .step('water', (game) =>
    isRising(game)
      ? rollOn(attackDie, riseOf(game), { label: msg('the water gauge'), otherwise: msg('it holds') })
      : given(undefined),
  )
  .step('flood', (game, _fields, rise = 0) => {
    const { world } = game;
    const { water, lastRound } = game.content.numbers;
    moveGauge(game, rise);
    if (world.gauge >= water.gauge) flood(game);
    if (game.outcome) return;
    for (const seat of seatsThatAre(game, 'inside')) {
      if (isFlooded(game, crewOf(game, seat).room) && !holds(game, seat, 'rebreather')) wound(game, seat, 1, 'water');
    }
    if (world.round >= lastRound && !game.outcome) loseStation(game);
  })
  .step('end', (game) => game.trigger('tideEnded', { round: game.world.round }));
