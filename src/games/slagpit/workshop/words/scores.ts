// Scores, who leads, and flags.
import { msg, term, type Seat } from '../../../../kernel/index.ts';
import { blank, under, type Word } from '../../../../workshop/index.ts';
import { fighterOf, sideOf } from '../../base/fighters.ts';
import { isCarrier, isHome, releaseFlags, returnFlag } from '../../base/flags.ts';
import type { Bout } from '../../base/kit.ts';
import { award } from '../../base/score.ts';
import type { Flag } from '../../base/world.ts';
import { GAME_MODES } from '../../content/modes.ts';
import { amount, fighter, fighters, how, signed, word } from './common.ts';
import { fact, figure } from './fighters.ts';

const scoreOf = (game: Bout, seat: Seat): number => game.world.scores[sideOf(game, seat)] ?? 0;

function rivalScores(game: Bout, seat: Seat): number[] {
  return game.world.scores.filter((_score, side) => side !== sideOf(game, seat));
}

function standing(id: string, says: string, best: (...scores: number[]) => number): Word {
  return word({
    ...{ id, says, kind: 'players', about: msg('All who tie for it, with their team-mates.') },
    make:
      () =>
      ({ game }) =>
        game.seats.filter((seat) => scoreOf(game, seat) === best(...game.world.scores)),
  });
}

const SIDE = msg('A frag is scored first: for a bounty, raise its points. In teams, their team is.');

const SCORES: readonly Word[] = [
  word({
    id: 'score',
    kind: 'effect',
    says: '{how} the score of {who} by {amount}',
    about: msg('Once for each side among them.'),
    blanks: { how, who: fighters, amount },
    make(blanks, { parts }) {
      const reason = msg('“{title}”', { title: parts.title });
      return (env) => {
        const points = signed(blanks.how, blanks.amount(env));
        const sides = new Set(blanks.who(env).map((seat) => sideOf(env.game, seat)));
        if (points !== 0) for (const side of sides) award(env.game, { side, points, reason });
      };
    },
  }),
  figure('score-of', 'the score of {of}', (_fighter, game, seat) => scoreOf(game, seat)),
  standing('leaders', 'the fighters with the highest score', Math.max),
  standing('trailers', 'the fighters with the lowest score', Math.min),
  fact(
    'leads',
    '{who} is the sole leader',
    (game, seat) => scoreOf(game, seat) > Math.max(...rivalScores(game, seat)),
    SIDE,
  ),
  fact(
    'trails',
    '{who} is alone in last place',
    (game, seat) => scoreOf(game, seat) < Math.min(...rivalScores(game, seat)),
    SIDE,
  ),
  word({
    id: 'is-mode',
    kind: 'condition',
    says: 'the mode is {mode}',
    sight: 'content',
    blanks: { mode: blank.pick(msg('mode'), Object.fromEntries(GAME_MODES.map(({ id, title }) => [id, term(title)]))) },
    make:
      ({ mode }) =>
      ({ game }) =>
        game.mode === mode,
  }),
];

function flagOf(game: Bout, seat: Seat | undefined): Flag | undefined {
  return seat === undefined ? undefined : game.world.flags[fighterOf(game, seat).team ?? -1];
}

const FLAGS: readonly Word[] = [
  fact('carries-flag', '{who} carries the other team’s flag', isCarrier),
  fact('flag-is-home', 'the flag of {who} is on its base', (game, seat) => {
    const flag = flagOf(game, seat);
    return flag !== undefined && isHome(flag);
  }),
  word({
    id: 'carriers',
    kind: 'players',
    says: 'the fighters who carry the other team’s flag',
    make: () => (env) => env.game.seats.filter((seat) => isCarrier(env.game, seat)),
  }),
  word({
    id: 'flag-of',
    kind: 'place',
    says: 'the flag of {who}',
    about: msg('The square where their own team’s flag now is.'),
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) =>
        flagOf(env.game, who(env))?.square,
  }),
  word({
    id: 'drop-flag',
    kind: 'effect',
    says: 'make {who} drop any flag',
    blanks: { who: fighters },
    make:
      ({ who }) =>
      (env) => {
        for (const seat of who(env)) releaseFlags(env.game, seat, 'dropped');
      },
  }),
  word({
    id: 'recover-flag',
    kind: 'effect',
    says: 'send the flag of {who} home',
    about: msg('Their own team’s, wherever it is. It counts as their recovery.'),
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) => {
        const seat = who(env);
        const flag = flagOf(env.game, seat);
        if (seat !== undefined && flag && !isHome(flag)) returnFlag(env.game, flag, seat);
      },
  }),
];

export const SCORING: readonly Word[] = under(msg('Scores and flags'), [...SCORES, ...FLAGS]);
