import { msg, must, sees, type GameTypes, type Seat, type Text } from '../../kernel/index.ts';
import { envOf, memoryOf, withRole, type Context, type Env, type Read } from '../engine/env.ts';
import type { Parts, Tally } from '../engine/parts.ts';
import type { Site } from '../engine/site.ts';
import { blank, clamp } from '../language/blanks.ts';
import type { Setting } from '../language/dialect.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import { declaredAs } from '../language/scope.ts';
import { role, wordMaker, type Word } from '../language/word.ts';
import { word, type AnyGame } from './common.ts';
import { colourBlank, COLOURS, iconBlank, initialOf, tokensOf, type Colour } from './looks.ts';

type Holder = 'game' | 'player' | 'team' | 'secret' | 'place';
type Here = Env<AnyGame>;
type Amount = Read<AnyGame, number>;

/** Where the counts of one name are kept. */
export interface Counts<T extends GameTypes> {
  get(env: Env<T>, thing: number): number;
  change(env: Env<T>, things: readonly number[], to: (before: number) => number): void;
}

type CountsOf<T extends GameTypes> = (site: Site<T>, name: string) => Counts<T>;

/** Beyond this many places, the log has one line for them all. */
const MOST_TOLD = 4;

/** The whole game's count is kept as if by seat 0, and a team's by its first seat. */
class Counter {
  readonly #index: number;
  readonly #holder: Holder;
  readonly title: Text;
  start: Amount = () => 0;
  most: Amount | undefined;

  constructor(
    readonly name: string,
    private readonly site: Site<AnyGame>,
  ) {
    const { index, sort } = declaredAs(site.names, name);
    this.#index = index;
    this.title = site.parts.shown(name);
    this.#holder = sort.replace('-counter', '') as Holder;
  }

  get(env: Here, thing: number): number {
    return memoryOf(env.rule).counts[this.#index]?.[this.#key(env, thing)] ?? this.bounded(env, this.start(env));
  }

  bounded(env: Here, value: number): number {
    return clamp(value, 0, this.most?.(env) ?? RULE_LIMITS.number);
  }

  put(env: Here, thing: number, value: number): void {
    (env.rule.state.counts[this.#index] ??= {})[this.#key(env, thing)] = this.bounded(env, value);
  }

  /** Changes each count once, and tells those who may know. */
  change(env: Here, things: readonly number[], to: (before: number) => number): void {
    const { name } = this;
    const isSecret = this.#holder === 'secret';
    const changed = [...new Set(things.map((each) => this.#key(env, each)))].filter((thing) => {
      const before = this.get(env, thing);
      this.put(env, thing, to(before));
      // Whether a secret count changed at all is a secret too.
      return isSecret || this.get(env, thing) !== before;
    });
    if (this.#holder === 'place' && changed.length > MOST_TOLD) {
      const word = () =>
        msg('The count of {name} changes in {places} places.', { name: this.title, places: changed.length });
      return env.game.emit({ type: 'counted', word }, { name });
    }
    for (const thing of changed) {
      const value = this.get(env, thing);
      const counted = { type: 'counted', word: () => this.inWords(env, thing, value) };
      env.game.emit(counted, { name, value }, isSecret ? [thing] : undefined);
    }
  }

  inWords({ game }: Here, thing: number, value: number): Text {
    const name = this.title;
    const { nouns, teamOf } = this.site.setting;
    if (this.#holder === 'game') return msg('The count of {name} is {value}.', { name, value });
    const holders =
      this.#holder === 'place'
        ? [must(nouns.place).name(game, thing)]
        : (this.#holder === 'team' ? teamOf(game, thing) : [thing]).map((seat) => game.name(seat));
    return msg('The {name} of {holders}: {value}.', { name, holders, value });
  }

  tallies(env: Here, viewer: Parameters<typeof sees>[0]): Tally[] {
    const name = this.title;
    if (this.#holder === 'game') return [{ name, value: this.get(env, 0) }];
    if (this.#holder === 'place') {
      const places = Object.keys(env.rule.state.counts[this.#index] ?? {}).map(Number);
      return places.map((place) => ({ name, place, value: this.get(env, place) })).filter(({ value }) => value > 0);
    }
    const isShown = (seat: Seat): boolean => this.#holder !== 'secret' || sees(viewer, seat) || !!env.game.outcome;
    return env.game.seats.map((seat) => ({ name, seat, value: isShown(seat) ? this.get(env, seat) : undefined }));
  }

  #key({ game }: Here, thing: number): number {
    return this.#holder === 'team' ? (this.site.setting.teamOf(game, thing)[0] ?? thing) : thing;
  }
}

const counters = new WeakMap<Parts<AnyGame>, Map<string, Counter>>();

/** A rule's counter of this name, which a clause further on may be the one to declare. */
function counterOf(site: Site<AnyGame>, name: string): Counter {
  const known = counters.get(site.parts) ?? new Map<string, Counter>();
  const counter = known.get(name) ?? new Counter(name, site);
  counters.set(site.parts, known.set(name, counter));
  return counter;
}

const fixed = (label: Text, initial: number) =>
  blank.number(label, 0, RULE_LIMITS.number, { sight: 'nothing', initial });
const most = blank.optional(fixed(msg('most'), 10));
const LOOK =
  '{colour, select, none {} other { It is shown in {colour}.}}{icon, select, none {} other { Its picture is {icon}.}}';
const MOST = `{most, select, none {} other {, and is at most {most}}}.${LOOK}`;

const lookBlanks = (setting: Setting) => ({
  colour: blank.optional(colourBlank),
  icon: blank.optional(iconBlank(setting)),
});

interface Declaration {
  readonly name: string;
  readonly start?: Amount;
  readonly most: Amount | undefined;
  readonly colour: Colour | undefined;
  readonly icon: string | undefined;
}

function declare(site: Site<AnyGame>, { name, start, most, colour = 'amber', icon }: Declaration): Counter {
  const counter = Object.assign(counterOf(site, name), { most }, start && { start });
  const { parts, setting } = site;
  parts.tallies.push((env, viewer) => counter.tallies(env, viewer));
  parts.markers.push((env, viewer) =>
    counter.tallies(env, viewer).flatMap(({ seat, place: where, value }) => {
      const [noun, thing] = seat === undefined ? [setting.nouns.place, where] : [setting.nouns.player, seat];
      const place = thing === undefined ? undefined : noun?.place?.(env.game, thing);
      if (place === undefined || !value) return [];
      // Without a picture, an initial tells one counter from another.
      const glyph = icon || value > 99 ? String(value) : `${initialOf(name)}${value}`;
      return [
        { place, glyph, icon, colour: COLOURS[colour], label: msg('{name}: {value}', { name: counter.title, value }) },
      ];
    }),
  );
  const options = Object.fromEntries(Object.entries(parts.options).map(([key, each]) => [key, each.default]));
  // Its start looks at nothing but the options, so it is known before there is a game.
  const isLarge = counter.start(envOf({ options } as Context<AnyGame>)) >= 5;
  parts.print.tokens.push(tokensOf(name, colour, icon, isLarge ? 24 : 16));
  if (isLarge) parts.print.tokens.push({ ...tokensOf(name, colour, undefined, 16), glyphs: '5' });
  return counter;
}

function declaration(setting: Setting, holder: Holder, called: Text, says: string): Word {
  return word({
    id: `${holder}-counter`,
    called,
    kind: 'clause',
    says: says + MOST,
    about: msg('A count is never below 0.'),
    blanks: {
      name: blank.name(msg('name'), `${holder}-counter`, 'tokens'),
      start: fixed(msg('start'), 0),
      most,
      ...lookBlanks(setting),
    },
    make: (blanks, site) => void declare(site, blanks),
  });
}

const amount = blank.term('number', msg('amount'));
const named = (...holders: Holder[]) =>
  blank.declared(
    msg('counter'),
    holders.map((holder) => `${holder}-counter`),
  );
const how = blank.pick(msg('change'), { raise: msg('raise'), lower: msg('lower') });
const signed = (way: 'raise' | 'lower', by: number): number => (way === 'raise' ? by : -by);

/** Reading and changing the counts that players or places have. */
export function heldBy<T extends GameTypes>(
  counterOf: CountsOf<T>,
  noun: 'player' | 'place',
  readable: Holder[],
  changeable: Holder[],
): Word[] {
  const word = wordMaker<T>();
  const of = blank.term(`${noun}s`, noun === 'player' ? msg('players') : msg('places'));
  return [
    word({
      id: `${noun}-count`,
      kind: 'number',
      says: 'the {counter} count of {of}',
      blanks: { counter: named(...readable), of: blank.term(noun, noun === 'player' ? msg('player') : msg('place')) },
      make(blanks, site) {
        const counter = counterOf(site, blanks.counter);
        return (env) => {
          const thing = blanks.of(env);
          return thing === undefined ? 0 : counter.get(env, thing);
        };
      },
    }),
    word({
      id: `change-${noun}-count`,
      kind: 'effect',
      says: '{how} the {counter} of {of} by {amount}',
      blanks: { how, counter: named(...changeable), of, amount },
      make(blanks, site) {
        const counter = counterOf(site, blanks.counter);
        const run = (env: Env<T>): void => {
          const change = signed(blanks.how, blanks.amount(env));
          counter.change(env, blanks.of(env), (before) => before + change);
        };
        return { instant: true, run };
      },
    }),
    word({
      id: `set-${noun}-count`,
      kind: 'effect',
      says: 'set the {counter} of {of} to {amount}',
      blanks: { counter: named(...changeable), of, amount },
      make(blanks, site) {
        const counter = counterOf(site, blanks.counter);
        const run = (env: Env<T>): void => {
          const value = blanks.amount(env);
          counter.change(env, blanks.of(env), () => value);
        };
        return { instant: true, run };
      },
    }),
  ];
}

/** Reading and changing a count that is the whole game's. */
export function heldByAll<T extends GameTypes>(counterOf: CountsOf<T>): Word[] {
  const word = wordMaker<T>();
  return [
    word({
      id: 'game-count',
      kind: 'number',
      says: 'the game’s {counter} count',
      blanks: { counter: named('game') },
      make(blanks, site) {
        const counter = counterOf(site, blanks.counter);
        return (env) => counter.get(env, 0);
      },
    }),
    word({
      id: 'change-game-count',
      kind: 'effect',
      says: '{how} the game’s {counter} by {amount}',
      blanks: { how, counter: named('game'), amount },
      make(blanks, site) {
        const counter = counterOf(site, blanks.counter);
        const run = (env: Env<T>): void =>
          counter.change(env, [0], (before) => before + signed(blanks.how, blanks.amount(env)));
        return { instant: true, run };
      },
    }),
    word({
      id: 'set-game-count',
      kind: 'effect',
      says: 'set the game’s {counter} to {amount}',
      blanks: { counter: named('game'), amount },
      make(blanks, site) {
        const counter = counterOf(site, blanks.counter);
        return { instant: true, run: (env) => counter.change(env, [0], () => blanks.amount(env)) };
      },
    }),
  ];
}

const secretWords = (setting: Setting): Word[] => [
  word({
    id: 'secret-counter',
    called: msg('A secret counter for each player'),
    kind: 'clause',
    says: `Each player has a secret count of {name}, which starts at random from {start} to {most}, and is never more.${LOOK}`,
    about: msg('Only its holder sees it, until a rule reveals it.'),
    blanks: {
      name: blank.name(msg('name'), 'secret-counter', 'luck'),
      start: fixed(msg('least'), 0),
      most: fixed(msg('most'), 3),
      ...lookBlanks(setting),
    },
    make(blanks, site) {
      const { start, most } = blanks;
      const counter = declare(site, blanks);
      const deal = (env: Here, seat: Seat, from: number, rng: { int(below: number): number }): void =>
        counter.put(env, seat, from + rng.int(Math.max(most(env) - from, 0) + 1));
      site.parts.preparations.push((env) => {
        for (const seat of env.game.seats) deal(env, seat, start(env), env.game.stream(site.parts.data.id));
      });
      site.parts.redeals.push((env, viewer, rng) => {
        for (const seat of env.game.seats) if (seat !== viewer) deal(env, seat, 0, rng);
      });
    },
  }),
  word({
    id: 'secret-count',
    kind: 'number',
    says: 'their secret {counter} count',
    needs: ['player'],
    sight: 'secrets',
    blanks: { counter: named('secret') },
    make(blanks, site) {
      const counter = counterOf(site, blanks.counter);
      return (env) => counter.get(env, env.roles.player as Seat);
    },
  }),
  role('revealed', 'number', 'the number revealed'),
  word({
    id: 'reveal',
    kind: 'effect',
    says: 'reveal the {counter} of {of}{then, select, none {} other {, then {then}}}',
    compound: true,
    blanks: {
      counter: named('secret'),
      of: blank.term('player', msg('holder')),
      then: blank.optional(blank.effects(msg('effect'), { binds: ['revealed'] })),
    },
    make({ counter: name, of, then }, site) {
      const counter = counterOf(site, name);
      return (env) => {
        const seat = of(env);
        if (seat === undefined) return;
        const value = counter.get(env, seat);
        env.game.reveal();
        env.game.emit({ type: 'revealed', word: () => counter.inWords(env, seat, value) }, { name, value });
        then.start(withRole(env, 'revealed', value));
      };
    },
  }),
];

export const counterWords = (setting: Setting): Word[] => [
  declaration(
    setting,
    'player',
    msg('A counter for each player'),
    'Each player has a count of {name}, which starts at {start}',
  ),
  declaration(
    setting,
    'team',
    msg('A counter for each side'),
    'Each side has a count of {name}, which starts at {start}',
  ),
  declaration(
    setting,
    'game',
    msg('One counter for the whole game'),
    'The game has a count of {name}, which starts at {start}',
  ),
  word({
    id: 'place-counter',
    called: msg('A counter for each place'),
    kind: 'clause',
    says: `Each place has a count of {name}, which starts at 0${MOST}`,
    blanks: { name: blank.name(msg('name'), 'place-counter', 'tokens'), most, ...lookBlanks(setting) },
    make: (blanks, site) => void declare(site, blanks),
  }),
  ...heldBy(counterOf, 'player', ['player', 'team'], ['player', 'team', 'secret']),
  ...heldBy(counterOf, 'place', ['place'], ['place']),
  ...heldByAll(counterOf),
  ...secretWords(setting),
];
