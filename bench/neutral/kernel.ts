import * as z from 'zod/mini';
import {
  d6,
  defineKit,
  defineRule,
  done,
  goto,
  roll,
  sees,
  sum,
  type FrameKind,
  type GameDefinition,
  type GameTypes,
  type Rule,
} from '../../src/kernel/index.ts';
import {
  ATTACK_DICE,
  deal,
  FIGHTERS,
  isOver,
  leaders,
  legalMoves,
  play,
  seatOf,
  visible,
  type Move,
  type World,
} from './rules.ts';

export interface Neutral extends GameTypes {
  world: World;
  triggers: { played: Move };
}

const neutral = defineKit<Neutral>('neutral');

const played = neutral.event<Move>('played', ({ type }) => `A fighter chooses to ${type}.`);

const nextMove = neutral.question<{ seat: number }, Move>('move', {
  prompt: () => 'Your move.',
  choices: ({ world }) => legalMoves(world),
  describe: (_game, _fields, { type }) => ({ label: type }),
  alwaysAsk: true,
});

const attack: FrameKind<{ move: Move }> = neutral
  .frame<{ move: Move }>('attack')
  .step('roll', ({ world }) => roll(d6, ATTACK_DICE, { seat: seatOf(world), label: 'an attack' }))
  .step('hit', ({ world }, { move }, faces) => play(world, move, sum(faces)));

const main = neutral
  .frame('main')
  .step('ask', (game) => {
    if (!isOver(game.world)) return nextMove({ seat: seatOf(game.world) });
    game.end(leaders(game.world), 'The last turn is over.');
    return done;
  })
  .step('play', (game, _fields, move) => {
    if (move.type === 'draw') game.reveal();
    if (move.type === 'attack') game.push(attack({ move }));
    else play(game.world, move, 0);
    game.emit(played, move);
    game.trigger('played', move);
    return goto('ask');
  });

/** Five hooks run for each event. Each keeps a tally, so that none can be optimised away. */
const tallies: Rule<Neutral>[] = ['step', 'draw', 'attack', 'end', 'any'].map((type) =>
  defineRule(neutral, {
    id: `tally-${type}`,
    title: `Tally: ${type}`,
    text: 'Counts moves.',
    credit: 'The Overrule authors',
    state: () => ({ count: 0 }),
    on: {
      played(move, { state }) {
        if (type === 'any' || move.type === type) state.count++;
      },
    },
  }),
);

export const neutralGame: GameDefinition<Neutral> = {
  id: 'neutral',
  title: 'Neutral game',
  modes: [
    {
      id: 'standard',
      title: 'Standard',
      text: '200 turns.',
      seats: { min: FIGHTERS, max: FIGHTERS, default: FIGHTERS },
    },
  ],
  rules: tallies,
  frames: [main, nextMove, attack],
  content: () => ({}),
  contentSchema: z.object({}),
  world: (game) => deal((items) => game.stream('setup').shuffle(items)),
  main: () => main({}),
  view: ({ world }, viewer) => visible(world, (seat) => sees(viewer, seat)),
  redeal({ world }, seat, rng) {
    const piles = [world.deck, ...world.fighters.filter((_, holder) => holder !== seat).map(({ hand }) => hand)];
    const unseen = rng.shuffle(piles.flat().sort((a, b) => a.id - b.id));
    for (const pile of piles) pile.splice(0, pile.length, ...unseen.splice(0, pile.length));
  },
  round: ({ world }) => Math.ceil(world.turn / FIGHTERS),
};
