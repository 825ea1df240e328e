import { msg, term, type Text } from '../../../../kernel/index.ts';
import { blank, type Word } from '../../../../workshop/index.ts';
import { launchBell, seatsThatAre } from '../../base/ending.ts';
import type { Dive } from '../../base/kit.ts';
import { flood, moveGauge } from '../../base/tide.ts';
import { MODES } from '../../content/modes.ts';
import { amount, pickFrom, signed, tell, way, word } from './common.ts';

const BELL = {
  ready: {
    says: msg('can be boarded'),
    test: ({ world: { bell, round } }) => bell.winchFree && round >= bell.backInRound,
  },
  stuck: { says: msg('is stuck on its winch'), test: ({ world }) => !world.bell.winchFree },
  away: { says: msg('is away'), test: ({ world: { bell, round } }) => round < bell.backInRound },
  waiting: { says: msg('has crew waiting in it'), test: (game) => seatsThatAre(game, 'aboard').length > 0 },
} satisfies Record<string, { says: Text; test(game: Dive): boolean }>;

const modeNames = Object.fromEntries(MODES.map(({ id, title }) => [id, term(title.toLowerCase())]));

function effect(id: string, says: string, act: (game: Dive) => void, about?: Text): Word {
  return word({ id, kind: 'effect', says, about, make: () => (env) => act(env.game) });
}

export const STATION: readonly Word[] = [
  word({
    id: 'water-gauge',
    kind: 'number',
    says: 'the reading of the water gauge',
    make: () => (env) => env.game.world.gauge,
  }),
  word({
    id: 'levels-flooded',
    kind: 'number',
    says: 'the number of flooded levels',
    make: () => (env) => env.game.world.floods,
  }),
  word({
    id: 'bell-is',
    kind: 'condition',
    says: 'the bell {state}',
    blanks: { state: pickFrom(msg('state'), BELL) },
    make:
      ({ state }) =>
      (env) =>
        BELL[state].test(env.game),
  }),
  word({
    id: 'is-mode',
    topic: msg('The game'),
    kind: 'condition',
    says: 'the game is {modes}',
    called: msg('the game is solo, co-op or semi co-op'),
    sight: 'content',
    blanks: { modes: blank.many(blank.pick(msg('mode'), modeNames), 'or') },
    make:
      ({ modes }) =>
      (env) =>
        modes.includes(env.game.mode),
  }),

  word({
    id: 'change-water',
    kind: 'effect',
    says: '{how} the water gauge by {amount}',
    about: msg('If it is full at the tide, a level floods.'),
    blanks: { how: way, amount },
    make: (blanks) => (env) => moveGauge(env.game, signed(blanks.how, blanks.amount(env))),
  }),
  effect('flood', 'flood the next level', flood, msg('The gauge empties. The fourth flood takes the station.')),
  effect('free-winch', 'free the winch', (game) => {
    if (game.world.bell.winchFree) return;
    game.world.bell.winchFree = true;
    tell(game, 'bell-changed', {}, () => msg('The winch comes free.'));
  }),
  effect(
    'jam-winch',
    'jam the winch',
    (game) => {
      if (!game.world.bell.winchFree) return;
      game.world.bell.winchFree = false;
      tell(game, 'bell-changed', {}, () => msg('The winch jams.'));
    },
    msg('Nobody can board until it is freed again.'),
  ),
  effect('launch-bell', 'launch the bell', launchBell, msg('Only if someone is waiting in it.')),
  effect('recall-bell', 'bring the bell back', (game) => {
    if (!BELL.away.test(game)) return;
    game.world.bell.backInRound = game.world.round;
    tell(game, 'bell-changed', {}, () => msg('The bell is back.'));
  }),
];
