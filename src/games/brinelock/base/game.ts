import type { GameDefinition } from '../../../kernel/index.ts';
import { BASE_NUMBERS } from '../content/base-numbers.ts';
import { makeContent } from '../content/index.ts';
import { MODES } from '../content/modes.ts';
import { contentSchema } from '../content/schema.ts';
import { FIGURES } from '../content/tunings.ts';
import { ACTIONS, passing } from './actions.ts';
import { attacking, keepDice, pressQuestion } from './attack.ts';
import { dealWorld } from './deal.ts';
import { derive } from './derived.ts';
import { repairing } from './effects/mending.ts';
import { FAVOURS } from './favours.ts';
import { firePhase, fireSpread } from './fire.ts';
import { forfeiting, forfeitQuestion, shedding, shedQuestion } from './forfeits.ts';
import { discarding, discardQuestion, payment, payQuestion } from './hand.ts';
import { scan } from './harm.ts';
import { hunt, steerQuestion } from './hunt.ts';
import { intruderAttack, strike } from './intruder-attack.ts';
import { intruderEntry } from './intruders.ts';
import { freeingHands, handsFull } from './items.ts';
import { brinelock, type Brinelock } from './kit.ts';
import { moving } from './move.ts';
import { noiseRoll } from './noise.ts';
import { objectiveSwap, swapQuestion } from './objective-swap.ts';
import { redeal } from './redeal.ts';
import { rounds } from './rounds.ts';
import { flying, peeking, peekQuestion } from './scouting.ts';
import { keepQuestion, searching } from './search.ts';
import { crewOf } from './station.ts';
import { tide } from './tide.ts';
import { barter, trading } from './trade.ts';
import { aboardQuestion, turn, turnAboard, turnQuestion } from './turn.ts';
import { siege, turretShot } from './turrets.ts';
import { viewDive } from './view.ts';

/** Brinelock with no house rule to choose from, and no bot. */
export const baseGame: GameDefinition<Brinelock> = {
  id: brinelock.id,
  title: 'Brinelock',
  modes: MODES,
  rules: [],
  frames: [
    ...[rounds, objectiveSwap, swapQuestion, turn, turnQuestion, turnAboard, aboardQuestion],
    ...[payment, payQuestion, passing, discarding, discardQuestion, scan, freeingHands, handsFull, trading, barter],
    ...[forfeiting, forfeitQuestion, shedding, shedQuestion],
    ...[moving, noiseRoll, turretShot, searching, keepQuestion, peeking, peekQuestion, flying, repairing],
    ...[attacking, keepDice, pressQuestion, intruderEntry, intruderAttack, strike],
    ...[tide, firePhase, siege, fireSpread, hunt, steerQuestion],
  ],
  actions: ACTIONS,
  content: makeContent,
  contentSchema,
  numbers: BASE_NUMBERS,
  classic: ({ seats }) => ({ numbers: FIGURES.classic.numbers(seats.length) }),
  favours: FAVOURS,
  derive,
  world: dealWorld,
  main: () => rounds({}),
  hasLeft: (game, seat) => ['escaped', 'dead'].includes(crewOf(game, seat).state),
  view: viewDive,
  redeal,
  round: ({ world }) => world.round,
  turn: ({ world }) => world.turn,
};
