import { msg, type GameTypes } from '../../kernel/index.ts';
import { memoryOf, type Env, type Read } from '../engine/env.ts';
import type { Site } from '../engine/site.ts';
import { blank, type PickBlank } from '../language/blanks.ts';
import type { Setting } from '../language/dialect.ts';
import { declaredAs } from '../language/scope.ts';
import type { Word } from '../language/word.ts';
import { word, type AnyGame } from './common.ts';
import { colourBlank, COLOURS, initialOf } from './looks.ts';

const FOR_GOOD = 1_000_000;
const TOKENS = 12;

export const markBlank: PickBlank = blank.declared(msg('mark'), ['mark']);

/** The places that bear a mark of this rule's, in order. */
export function markedPlaces<T extends GameTypes>({ names, setting }: Site<T>, mark: string): Read<T, number[]> {
  const { index } = declaredAs(names, mark);
  return ({ game, rule }) => {
    const marks = memoryOf(rule).marks[index];
    if (!marks) return [];
    const round = setting.round(game);
    return Object.keys(marks)
      .map(Number)
      .filter((place) => (marks[place] ?? 0) >= round);
  };
}

function tell(
  { setting }: Site<AnyGame>,
  { game }: Env<AnyGame>,
  mark: string,
  places: readonly number[],
  isPut: boolean,
): void {
  const [first] = places;
  if (first === undefined) return;
  const word = () =>
    msg(
      'The mark “{mark}” is {isPut, select, true {put on} other {taken from}} {count, plural, one {{name}} other {# places}}.',
      { mark, isPut, count: places.length, name: setting.nouns.place.name(game, first) },
    );
  game.emit({ type: isPut ? 'marked' : 'unmarked', word }, { mark, places });
}

export function markWords({ nouns, icons }: Setting): Word[] {
  const params = { noun: nouns.place.one };
  const where = blank.term('places', nouns.place.one);
  return [
    word({
      id: 'mark',
      called: msg('A mark to put on a {noun}', params),
      kind: 'clause',
      says: 'A {noun} can be marked “{name}”, shown in {colour}{icon, select, none {} other { with the picture {icon}}}.',
      params,
      blanks: {
        name: blank.name(msg('name'), 'mark', 'hill'),
        colour: colourBlank,
        icon: blank.optional(blank.pick(msg('picture'), icons)),
      },
      make({ name, colour: hue, icon }, site) {
        const { parts, setting, names } = site;
        const [places, colour, glyph] = [markedPlaces(site, name), COLOURS[hue], initialOf(name)];
        parts.preparations.push(({ game, rule }) => {
          const painted = setting.painted?.(game, name) ?? [];
          rule.state.marks[declaredAs(names, name).index] = Object.fromEntries(painted.map((each) => [each, FOR_GOOD]));
        });
        parts.markers.push((env) =>
          places(env).map((each) => ({
            place: setting.nouns.place.place?.(env.game, each),
            glyph,
            label: name,
            icon,
            colour,
          })),
        );
        parts.print.tokens.push({
          title: name,
          label: name,
          colour,
          copies: TOKENS,
          ...(icon ? { icon } : { glyphs: glyph }),
        });
      },
    }),
    word({
      id: 'marked',
      kind: 'places',
      says: 'every {noun} marked “{mark}”',
      params,
      blanks: { mark: markBlank },
      make: ({ mark }, site) => markedPlaces(site, mark),
    }),
    word({
      id: 'is-marked',
      kind: 'condition',
      says: '{place} is marked “{mark}”',
      blanks: { place: blank.term('place', nouns.place.one), mark: markBlank },
      make({ place, mark }, { names, setting }) {
        const { index } = declaredAs(names, mark);
        return (env) => (memoryOf(env.rule).marks[index]?.[place(env) ?? -1] ?? -1) >= setting.round(env.game);
      },
    }),
    word({
      id: 'put-mark',
      kind: 'effect',
      says: 'mark {where} as “{mark}”{rounds, select, none {} other { (rounds it lasts: {rounds})}}',
      about: msg('This round is the first of those that it lasts.'),
      blanks: { where, mark: markBlank, rounds: blank.optional(blank.number(msg('rounds'), 1, 99, { initial: 2 })) },
      make({ where, mark, rounds }, site) {
        const { index } = declaredAs(site.names, mark);
        const run = (env: Env<AnyGame>): void => {
          const round = site.setting.round(env.game);
          const last = rounds ? Math.max(round, 1) + rounds(env) - 1 : FOR_GOOD;
          const marks = (env.rule.state.marks[index] ??= {});
          const places = where(env).filter((place) => (marks[place] ?? -1) < last);
          for (const place of places) marks[place] = last;
          tell(site, env, mark, places, true);
        };
        return { instant: true, run };
      },
    }),
    word({
      id: 'clear-mark',
      kind: 'effect',
      says: 'take the mark “{mark}” from {where, select, none {everywhere} other {{where}}}',
      blanks: { mark: markBlank, where: blank.optional(where) },
      make({ mark, where }, site) {
        const { index } = declaredAs(site.names, mark);
        const marked = markedPlaces(site, mark);
        const run = (env: Env<AnyGame>): void => {
          const all = marked(env);
          const cleared = new Set(where?.(env) ?? all);
          const { marks } = env.rule.state;
          marks[index] = Object.fromEntries(
            Object.entries(marks[index] ?? {}).filter(([place]) => !cleared.has(Number(place))),
          );
          tell(
            site,
            env,
            mark,
            all.filter((place) => cleared.has(place)),
            false,
          );
        };
        return { instant: true, run };
      },
    }),
  ];
}
