// The words that every noun has: counting, sifting, looping over and choosing among its things.
import { msg, sum, type GameTypes } from '../../kernel/index.ts';
import { withRole, type Env } from '../engine/env.ts';
import { weighed } from '../engine/forecast.ts';
import { blank, type Noun, type Thing } from '../language/blanks.ts';
import { nounIn, type NounSpec } from '../language/dialect.ts';
import { role, type Word } from '../language/word.ts';
import { word, type AnyGame } from './common.ts';

/** Beyond this many, a preview gives a loop's own words. */
const MOST_FORESEEN = 6;

export const chosenRole = (noun: Noun): string => `chosen-${noun}`;

export function nounWords(id: Noun, spec: NounSpec<GameTypes>): Word[] {
  // Every noun's words work alike, so they are typed as the players' are.
  const noun = id as 'player';
  const plural = `${noun}s` as const;
  const [that, chosen] = [`that-${noun}`, chosenRole(noun)];
  const called = nounIn(spec);
  const one = blank.term(noun, spec.one);
  const among = blank.term(plural, msg('{noun} group', { noun: spec.one }));
  const each = { binds: [that], loops: noun } as const;
  const measure = blank.term('number', msg('number'), each);
  const shared = { sight: 'nothing' } as const;
  const forEach = (env: Env<AnyGame>, things: readonly Thing[], as: string): Env<AnyGame>[] =>
    things.map((thing) => withRole(env, as, thing));

  const extreme = (name: string, says: string, best: (...values: number[]) => number): Word =>
    word({
      ...shared,
      id: `${plural}-with-${name}`,
      kind: plural,
      says,
      about: msg('All who tie for it.'),
      compound: true,
      blanks: { among, measure },
      make: (blanks) => (env) => {
        const things = blanks.among(env);
        const values = forEach(env, things, that).map(blanks.measure);
        const wanted = best(...values);
        return things.filter((_thing, index) => values[index] === wanted);
      },
    });

  return [
    role(that, noun, `that ${called}`),
    role(chosen, noun, `the chosen ${called}`),
    word({
      ...shared,
      id: `count-${plural}`,
      kind: 'number',
      says: 'the count of {of}',
      blanks: { of: among },
      make: (blanks) => (env) => blanks.of(env).length,
    }),
    word({
      ...shared,
      id: `total-of-${plural}`,
      kind: 'number',
      says: 'the total of {measure} over {among}',
      compound: true,
      blanks: { among, measure },
      make: (blanks) => (env) => sum(forEach(env, blanks.among(env), that).map(blanks.measure)),
    }),
    word({
      ...shared,
      id: `${noun}-among`,
      kind: 'condition',
      says: '{one} is among {among}',
      blanks: { one, among },
      make: (blanks) => (env) => (blanks.among(env) as readonly unknown[]).includes(blanks.one(env)),
    }),
    word({
      ...shared,
      id: `same-${noun}`,
      kind: 'condition',
      says: '{one} is {other}',
      blanks: { one, other: one },
      make: (blanks) => (env) => blanks.one(env) !== undefined && blanks.one(env) === blanks.other(env),
    }),
    word({
      ...shared,
      id: `any-${noun}`,
      kind: 'condition',
      says: `there is at least one ${called} among {among}`,
      blanks: { among },
      make: (blanks) => (env) => blanks.among(env).length > 0,
    }),
    word({
      ...shared,
      id: `only-${noun}`,
      kind: noun,
      says: `the one and only ${called} among {among}`,
      about: msg('There is none unless there is exactly one.'),
      blanks: { among },
      make: (blanks) => (env) => {
        const things = blanks.among(env);
        return things.length === 1 ? things[0] : undefined;
      },
    }),
    word({
      ...shared,
      id: `${plural}-where`,
      kind: plural,
      says: '{among} where {if}',
      compound: true,
      blanks: { among, if: blank.term('condition', msg('condition'), each) },
      make: (blanks) => (env) => blanks.among(env).filter((thing) => blanks.if(withRole(env, that, thing))),
    }),
    word({
      ...shared,
      id: `${plural}-except`,
      kind: plural,
      says: '{among} except {except}',
      compound: true,
      blanks: { among, except: among },
      make: (blanks) => (env) => {
        const except = new Set(blanks.except(env));
        return blanks.among(env).filter((thing) => !except.has(thing));
      },
    }),
    extreme('most', `whichever ${called} among {among} has {measure} highest`, Math.max),
    extreme('least', `whichever ${called} among {among} has {measure} lowest`, Math.min),
    word({
      id: `for-each-${noun}`,
      kind: 'effect',
      says: `for each ${called} among {among}, {then}`,
      compound: true,
      blanks: { among, then: blank.effects(msg('effect'), { binds: [that] }) },
      make: ({ among, then }, site) => ({
        instant: then.instant,
        run: (env) => then.startEach(forEach(env, among(env), that)),
        foresee(env, stale) {
          const envs = forEach(env, among(env), that);
          if ((stale && !site.isSteady('among')) || envs.length > MOST_FORESEEN) return undefined;
          return envs.flatMap((inner, index) => then.foresee(inner, stale || index > 0));
        },
      }),
    }),
    word({
      id: `random-${noun}`,
      kind: 'effect',
      says: `choose one ${called} at random from {among}, then {then}`,
      compound: true,
      blanks: { among, then: blank.effects(msg('effect'), { binds: [chosen] }) },
      make: ({ among, then }, site) => ({
        run(env) {
          const things = among(env);
          if (things.length > 0) then.start(withRole(env, chosen, env.game.stream(site.parts.data.id).pick(things)));
        },
        foresee(env, stale) {
          const envs = forEach(env, among(env), chosen);
          if ((stale && !site.isSteady('among')) || envs.length > MOST_FORESEEN) return undefined;
          return weighed(envs.map((inner) => [1 / envs.length, then.foresee(inner, stale)]));
        },
      }),
    }),
    word({
      id: `choose-${noun}`,
      kind: 'effect',
      says: `let {who} choose one ${called} from {among}, then {then}`,
      compound: true,
      blanks: {
        who: blank.term('player', msg('chooser')),
        among,
        then: blank.effects(msg('effect'), { binds: [chosen] }),
      },
      make({ who, among, then }, { parts, setting, at }) {
        const ask = parts.asking<{ type: 'pick'; pick: Thing }>(at, {
          prompt: () => msg('{title}: choose one {noun}.', { title: parts.title, noun: spec.one }),
          choices: (env) => among(env).map((pick) => ({ type: 'pick', pick })),
          describe: (env, seat, { pick: thing }) =>
            setting.preview(env.game, seat, {
              label: msg('Choose {name}', { name: spec.name(env.game, thing) }),
              target: { noun, thing },
              outlooks: then.foresee(withRole(env, chosen, thing)),
            }),
        });
        return {
          run(env) {
            const seat = who(env);
            return seat === undefined || among(env).length === 0 ? undefined : ask(env, seat);
          },
          resume: (env, { pick }: { pick: Thing }) => then.start(withRole(env, chosen, pick)),
        };
      },
    }),
    word({
      id: `target-${noun}`,
      kind: 'target',
      says: `one ${called} from {among}`,
      gives: [chosen],
      blanks: { among },
      make: ({ among }) => ({ noun, among }),
    }),
  ];
}
