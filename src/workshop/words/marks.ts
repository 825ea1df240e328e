// A mark is on a place, and a status on a player. Both are named by the rule, and may wear off.
import { msg, must, verbatim, type GameTypes, type Text } from '../../kernel/index.ts';
import { memoryOf, type Env, type Read } from '../engine/env.ts';
import type { Site } from '../engine/site.ts';
import { blank, type PickBlank } from '../language/blanks.ts';
import { nounIn, type Setting } from '../language/dialect.ts';
import { declaredAs } from '../language/scope.ts';
import type { Word } from '../language/word.ts';
import { word, type AnyGame } from './common.ts';
import { colourBlank, COLOURS, iconBlank, initialOf, LOOK_SAYS, tokensOf, type Colour } from './looks.ts';

type Here = Env<AnyGame>;
type Bearer = 'place' | 'player';

const FOR_GOOD = 1_000_000;
const LASTING =
  '{rounds, select, none {} 1 { for this round} 2 { for {rounds} rounds} 3 { for {rounds} rounds} ' +
  'other { (rounds it lasts: {rounds})}}';

export const markBlank: PickBlank = blank.declared(msg('mark'), ['mark']);
const statusBlank = blank.declared(msg('status'), ['status']);
const rounds = blank.optional(blank.number(msg('rounds'), 1, 99, { initial: 2 }));
const about = msg('This round is the first of those that it lasts.');

/** The places that bear a mark of this rule's, or the seats that have a status, in order. */
export function markedPlaces<T extends GameTypes>(
  { names, setting }: Site<T>,
  mark: string,
): Read<T, readonly number[]> {
  const { index } = declaredAs(names, mark);
  // A hazard asks at every step. The marks are replaced whenever they change, so the last answer is easily checked.
  let last: { marks: object; round: number; places: readonly number[] } | undefined;
  return ({ game, rule }) => {
    const marks = memoryOf(rule).marks[index];
    if (!marks) return [];
    const round = setting.round(game);
    if (last?.marks === marks && last.round === round) return last.places;
    const places = Object.keys(marks)
      .map(Number)
      .filter((place) => (marks[place] ?? 0) >= round);
    last = { marks, round, places };
    return places;
  };
}

function bears({ names, setting }: Site<AnyGame>, mark: string, thing: Read<AnyGame, number | undefined>) {
  const { index } = declaredAs(names, mark);
  return (env: Here) => (memoryOf(env.rule).marks[index]?.[thing(env) ?? -1] ?? -1) >= setting.round(env.game);
}

const not = (holds: Read<AnyGame, boolean>) => (env: Here) => !holds(env);

function tell(site: Site<AnyGame>, { game }: Here, noun: Bearer, mark: string, things: number[], isPut: boolean): void {
  const [first] = things;
  if (first === undefined) return;
  const count = things.length;
  const ofPlaces = (): Text =>
    msg(
      'The mark “{mark}” is {isPut, select, true {put on} other {taken from}} {count, plural, one {{name}} other {# places}}.',
      { mark: site.parts.shown(mark), isPut, count, name: must(site.setting.nouns.place).name(game, first) },
    );
  const ofSeats = (): Text =>
    msg('{names} {count, plural, one {is} other {are}} {isPut, select, true {now} other {no longer}} “{mark}”.', {
      mark: site.parts.shown(mark),
      isPut,
      count,
      names: things.map((seat) => game.name(seat)),
    });
  if (noun === 'place') game.emit({ type: isPut ? 'marked' : 'unmarked', word: ofPlaces }, { mark, places: things });
  else game.emit({ type: isPut ? 'status-put' : 'status-cleared', word: ofSeats }, { status: mark, seats: things });
}

function declare(site: Site<AnyGame>, noun: Bearer, name: string, hue: Colour, icon: string | undefined): void {
  const { parts, setting } = site;
  const [things, colour] = [markedPlaces(site, name), COLOURS[hue]];
  const [glyph, label] = [initialOf(name), verbatim(parts.shown(name))];
  parts.markers.push((env) =>
    things(env).flatMap((thing) => {
      const place = setting.nouns[noun]?.place?.(env.game, thing);
      return place === undefined ? [] : [{ place, glyph, label, icon, colour, fills: noun === 'place' }];
    }),
  );
  parts.print.tokens.push(tokensOf(name, hue, icon, noun === 'place' ? undefined : setting.nouns.player.most));
}

function put(
  site: Site<AnyGame>,
  noun: Bearer,
  mark: string,
  on: Read<AnyGame, readonly number[]>,
  lasts: Read<AnyGame, number> | undefined,
) {
  const { index } = declaredAs(site.names, mark);
  const run = (env: Here): void => {
    const last = lasts ? Math.max(site.setting.round(env.game), 1) + lasts(env) - 1 : FOR_GOOD;
    const marks = { ...env.rule.state.marks[index] };
    const things = on(env).filter((thing) => (marks[thing] ?? -1) < last);
    for (const thing of things) marks[thing] = last;
    env.rule.state.marks[index] = marks;
    tell(site, env, noun, mark, things, true);
  };
  return { instant: true, run };
}

function clear(site: Site<AnyGame>, noun: Bearer, mark: string, from: Read<AnyGame, readonly number[]> | undefined) {
  const { index } = declaredAs(site.names, mark);
  const marked = markedPlaces(site, mark);
  const run = (env: Here): void => {
    const all = marked(env);
    const cleared = new Set(from?.(env) ?? all);
    const { marks } = env.rule.state;
    const kept = Object.entries(marks[index] ?? {}).filter(([thing]) => !cleared.has(Number(thing)));
    marks[index] = Object.fromEntries(kept);
    const lost = all.filter((thing) => cleared.has(thing));
    tell(site, env, noun, mark, lost, false);
  };
  return { instant: true, run };
}

function placeWords(setting: Setting): Word[] {
  const spec = must(setting.nouns.place);
  const [noun, called] = [spec.one, nounIn(spec)];
  const where = blank.term('places', noun);
  return [
    word({
      id: 'mark',
      called: msg('A mark to put on a {noun}', { noun }),
      kind: 'clause',
      says: `A ${called} can be marked “{name}”${LOOK_SAYS}.`,
      blanks: {
        name: blank.name(msg('name'), 'mark', 'hill'),
        colour: colourBlank,
        icon: blank.optional(iconBlank(setting)),
      },
      make({ name, colour, icon }, site) {
        site.parts.preparations.push(({ game, rule }) => {
          const painted = site.setting.painted?.(game, name) ?? [];
          const { index } = declaredAs(site.names, name);
          rule.state.marks[index] = Object.fromEntries(painted.map((each) => [each, FOR_GOOD]));
        });
        declare(site, 'place', name, colour, icon);
      },
    }),
    word({
      id: 'marked',
      kind: 'places',
      says: `the ${called}s marked “{mark}”`,
      blanks: { mark: markBlank },
      make: ({ mark }, site) => markedPlaces(site, mark),
    }),
    word({
      id: 'is-marked',
      kind: 'condition',
      says: '{place} is marked “{mark}”',
      blanks: { place: blank.term('place', noun), mark: markBlank },
      make: ({ place, mark }, site) => bears(site, mark, place),
    }),
    word({
      id: 'is-unmarked',
      kind: 'condition',
      says: '{place} is not marked “{mark}”',
      blanks: { place: blank.term('place', noun), mark: markBlank },
      make: ({ place, mark }, site) => not(bears(site, mark, place)),
    }),
    word({
      id: 'put-mark',
      kind: 'effect',
      says: `mark {where} as “{mark}”${LASTING}`,
      about,
      blanks: { where, mark: markBlank, rounds },
      make: ({ where, mark, rounds }, site) => put(site, 'place', mark, where, rounds),
    }),
    word({
      id: 'clear-mark',
      kind: 'effect',
      says: 'take the mark “{mark}” from {where, select, none {everywhere} other {{where}}}',
      blanks: { mark: markBlank, where: blank.optional(where) },
      make: ({ mark, where }, site) => clear(site, 'place', mark, where),
    }),
  ];
}

function playerWords(setting: Setting): Word[] {
  const spec = setting.nouns.player;
  const [noun, called] = [spec.one, nounIn(spec)];
  const who = blank.term('players', noun);
  return [
    word({
      id: 'status',
      called: msg('A status that a {noun} can have', { noun }),
      kind: 'clause',
      says: `A ${called} can be “{name}”${LOOK_SAYS}.`,
      blanks: {
        name: blank.name(msg('name'), 'status', 'hidden'),
        colour: colourBlank,
        icon: blank.optional(iconBlank(setting)),
      },
      make: ({ name, colour, icon }, site) => declare(site, 'player', name, colour, icon),
    }),
    word({
      id: 'with-status',
      kind: 'players',
      says: `every ${called} who is “{status}”`,
      blanks: { status: statusBlank },
      make: ({ status }, site) => markedPlaces(site, status),
    }),
    word({
      id: 'has-status',
      kind: 'condition',
      says: '{who} is “{status}”',
      blanks: { who: blank.term('player', noun), status: statusBlank },
      make: ({ who, status }, site) => bears(site, status, who),
    }),
    word({
      id: 'lacks-status',
      kind: 'condition',
      says: '{who} is not “{status}”',
      blanks: { who: blank.term('player', noun), status: statusBlank },
      make: ({ who, status }, site) => not(bears(site, status, who)),
    }),
    word({
      id: 'put-status',
      kind: 'effect',
      says: `make {who} “{status}”${LASTING}`,
      about,
      blanks: { who, status: statusBlank, rounds },
      make: ({ who, status, rounds }, site) => put(site, 'player', status, who, rounds),
    }),
    word({
      id: 'clear-status',
      kind: 'effect',
      says: 'make {who} no longer “{status}”',
      blanks: { who, status: statusBlank },
      make: ({ who, status }, site) => clear(site, 'player', status, who),
    }),
  ];
}

export const markWords = (setting: Setting): Word[] => [...placeWords(setting), ...playerWords(setting)];
