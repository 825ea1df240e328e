// Effects that decide which others happen.
import {
  chanceOfAtLeast,
  d6,
  msg,
  roll,
  sum,
  sumChances,
  verbatim,
  withOptions,
  type Die,
  type GameTypes,
} from '../../kernel/index.ts';
import type { Seat, Work } from '../../kernel/index.ts';
import { withRole, type Env } from '../engine/env.ts';
import { weighed } from '../engine/forecast.ts';
import type { Site } from '../engine/site.ts';
import { blank } from '../language/blanks.ts';
import type { Setting } from '../language/dialect.ts';
import { role, type Word } from '../language/word.ts';
import { word } from './common.ts';

const then = blank.effects(msg('effect'));
const otherwise = blank.optional(blank.effects(msg('effect otherwise')));
const MOST_DICE = 6;

/** A roll that the log puts down to the rule, and to its player if it has one. */
export function rollFor<T extends GameTypes, F extends number | string>(
  { parts }: Site<T>,
  { roles }: Env<T>,
  die: Die<F>,
  count = 1,
): Work<F[]> {
  return roll(die, count, { label: verbatim(parts.title), seat: roles.player as Seat | undefined });
}

export const flowWords = (setting: Setting): readonly Word[] => [
  word({
    id: 'if',
    kind: 'effect',
    says: 'if {if}, {then}{otherwise, select, none {} other {; otherwise {otherwise}}}',
    compound: true,
    blanks: { if: blank.term('condition', msg('condition')), then, otherwise },
    make: ({ if: holds, then, otherwise }, site) => ({
      instant: then.instant && otherwise.instant,
      run: (env) => (holds(env) ? then : otherwise).start(env),
      foresee: (env, stale) =>
        stale && !site.isSteady('if') ? undefined : (holds(env) ? then : otherwise).foresee(env, stale),
    }),
  }),
  word({
    id: 'chance',
    kind: 'effect',
    says: 'roll a die: on {least} or more, {then}{otherwise, select, none {} other {; otherwise {otherwise}}}',
    compound: true,
    blanks: { least: blank.number(msg('number'), 1, 7, { initial: 4 }), then, otherwise },
    make: ({ least, then, otherwise }, site) => ({
      run: (env) => rollFor(site, env, d6),
      resume: (env, faces: number[]) => (sum(faces) >= least(env) ? then : otherwise).start(env),
      foresee(env, stale) {
        if (stale && !site.isSteady('least')) return undefined;
        const chance = chanceOfAtLeast(d6, 1, least(env));
        return weighed([
          [chance, then.foresee(env, stale)],
          [1 - chance, otherwise.foresee(env, stale)],
        ]);
      },
    }),
  }),
  role('rolled', 'number', 'the number rolled'),
  word({
    id: 'roll',
    kind: 'effect',
    says: 'roll dice, as many as {dice}, then {then}',
    compound: true,
    blanks: {
      dice: blank.number(msg('dice'), 1, MOST_DICE),
      then: blank.effects(msg('effect'), { binds: ['rolled'] }),
    },
    make: ({ dice, then }, site) => ({
      run: (env) => rollFor(site, env, d6, dice(env)),
      resume: (env, faces: number[]) => then.start(withRole(env, 'rolled', sum(faces))),
      foresee(env, stale) {
        // A roll inside a roll would multiply the lines of a preview, and the time that it takes.
        if ((stale && !site.isSteady('dice')) || 'rolled' in env.roles || dice(env) > 2) return undefined;
        const totals = [...sumChances(d6, dice(env)).entries()].filter(([, chance]) => chance > 0);
        return weighed(totals.map(([total, chance]) => [chance, then.foresee(withRole(env, 'rolled', total), stale)]));
      },
    }),
  }),
  word({
    id: 'may',
    kind: 'effect',
    says: 'if {who} so chooses, {then}{otherwise, select, none {} other {; otherwise {otherwise}}}',
    compound: true,
    blanks: { who: blank.term('player', msg('chooser')), then, otherwise },
    make({ who, then, otherwise }, site) {
      const { parts, at } = site;
      const blocks = { accept: then, decline: otherwise };
      const ask = parts.asking<{ type: keyof typeof blocks }>(at, {
        prompt: ({ rule }) =>
          msg('{title}: will you {then}?', {
            title: parts.title,
            then: withOptions(site.wordsOf('then'), rule.options),
          }),
        choices: () => [{ type: 'accept' }, { type: 'decline' }],
        default: { type: 'decline' },
        describe: (env, seat, { type }) =>
          setting.preview(env.game, seat, {
            label: type === 'accept' ? msg('Yes') : msg('No'),
            outlooks: blocks[type].foresee(env),
          }),
      });
      return {
        run(env) {
          const seat = who(env);
          return seat === undefined ? otherwise.start(env) : ask(env, seat);
        },
        resume: (env, { type }: { type: keyof typeof blocks }) => blocks[type].start(env),
      };
    },
  }),
  word({
    id: 'say',
    kind: 'effect',
    says: 'announce “{text}”',
    blanks: { text: blank.text(msg('text'), 100, 'Well played!') },
    make: ({ text }, { parts }) => ({
      instant: true,
      run: ({ game }) => game.emit({ type: 'announced', word: () => verbatim(parts.shown(text)) }, {}),
    }),
  }),
  word({
    id: 'win',
    kind: 'effect',
    says: 'end the game with a win for {who}',
    about: msg('Those on the same side win too. With nobody, the game goes on.'),
    blanks: { who: blank.term('players', msg('winner')) },
    make:
      ({ who }, { setting, parts }) =>
      (env) => {
        const { game } = env;
        const winners = new Set(who(env).flatMap((seat) => setting.teamOf(game, seat)));
        const seats = game.seats.filter((seat) => winners.has(seat));
        const names = seats.map((seat) => game.name(seat));
        const params = { names, count: names.length, title: parts.title };
        if (seats.length > 0)
          game.end(seats, msg('{names} {count, plural, one {wins} other {win}} by “{title}”.', params));
      },
  }),
  word({
    id: 'all-lose',
    kind: 'effect',
    says: 'end the game with no winner',
    make:
      (_blanks, { parts }) =>
      ({ game }) =>
        game.end([], msg('Nobody wins, by “{title}”.', { title: parts.title })),
  }),
];
