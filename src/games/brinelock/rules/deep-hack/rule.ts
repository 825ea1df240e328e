import {
  capitalised,
  defineRule,
  done,
  finish,
  given,
  goto,
  listed,
  msg,
  must,
  option,
  roll,
  term,
  type Die,
  type Rule,
  type Seat,
  type Text,
} from '../../../../kernel/vocabulary.ts';
import {
  COLUMNS,
  DIFFICULTIES,
  hackClock,
  hackMoveSchema,
  hackObstacle,
  LIKENESSES,
  openHack,
  playHack,
  PUZZLES,
  redealHack,
  ROWS,
  SECONDS,
  TIMINGS,
  viewHack,
  type Difficulty,
  type Hack,
  type HackMove,
  type HackSettings,
  type HackView,
} from '../../../../puzzles/vocabulary.ts';
import {
  brinelock,
  cardOfRoom,
  crewOf,
  itemOf,
  lockerOf,
  MALFUNCTION,
  openLocker,
  roomAt,
  roomOf,
  theItem,
  theRoom,
  type Brinelock,
  type Dive,
  type Hint,
  type RoomId,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { scene } from './scene.ts';

export interface DeepHackOptions extends HackSettings {
  botSuccess: number;
  botNormal: number;
  botHard: number;
  botExtreme: number;
  botOtherTimings: number;
  botDeduction: number;
  cost: number;
}

interface Attempt {
  seat: Seat;
  room: RoomId;
}

interface Hacking {
  /** The rooms that have their hack token. */
  open: RoomId[];
  won: Attempt[];
  /** What the group chose at the first hack. */
  difficulty: Difficulty | null;
  /** The puzzle on screen. It stays through the next turn that is not a pass, so that all can see how it ended. */
  shown: (Attempt & { hack: Hack; turn: number }) | null;
  /** The solutions of earlier puzzles. */
  spent: string[];
}

/** What every viewer sees of the rule's state, while a puzzle is on screen. */
export type DeepHackView = Attempt & { hack: HackView };

const isByDifficulty = ({ puzzle, timing }: HackSettings): boolean =>
  puzzle === 'word-search' && timing === 'difficulty';

/** A bot's chance of success, in per cent. */
function botChance(options: DeepHackOptions): number {
  if (options.botSuccess > 0) return options.botSuccess;
  if (options.puzzle === 'deduction') return options.botDeduction;
  if (!isByDifficulty(options)) return options.botOtherTimings;
  return { normal: options.botNormal, hard: options.botHard, extreme: options.botExtreme }[options.difficulty];
}

const percentile: Die<number> = { id: 'd100', faces: Array.from({ length: 100 }, (_, side) => side + 1) };

const isPerson = (game: Dive, seat: Seat): boolean => game.seat(seat).player === 'human';
const running = (game: Dive): Hack => must(game.rule(deepHack).state.shown).hack;

function settingsOf(game: Dive): DeepHackOptions {
  const { options, state } = game.rule(deepHack);
  return { ...options, difficulty: state.difficulty ?? options.difficulty };
}

const tokenPlaced = brinelock.event<{ room: RoomId }>('hack-token', ({ room }, game) =>
  withLocker(game, room, msg('Its terminal gets a hack token.')),
);
const hackEnded = brinelock.event<Attempt & { success: boolean }>('hack-ended', ({ seat, room, success }, game) =>
  msg('{name} {success, select, true {hacks} other {fails to hack}} the terminal in {room}.', {
    name: game.name(seat),
    success,
    room: theRoom(game, room),
  }),
);

const difficultyQuestion = brinelock.question<{ seat: Seat }, { type: 'difficulty'; difficulty: Difficulty }>(
  'hack-difficulty',
  {
    prompt: () => msg('This is the first hack. Agree on a difficulty for the whole dive.'),
    choices: () => DIFFICULTIES.map((difficulty) => ({ type: 'difficulty', difficulty })),
    default: (game, _fields, choices) => must(choices[DIFFICULTIES.indexOf(settingsOf(game).difficulty)]),
    describe: (_game, _fields, { difficulty }) => ({
      label: msg('{difficulty}: {seconds, plural, one {# second} other {# seconds}}', {
        difficulty: capitalised(term(difficulty)),
        seconds: SECONDS.difficulty[difficulty],
      }),
    }),
  },
);

const moveQuestion = brinelock.form<{ seat: Seat }, HackMove>('hack', {
  prompt: () => msg('Hack the terminal.'),
  schema: () => hackMoveSchema,
  refuse: (game, _fields, move) => hackObstacle(running(game), move),
  default: () => ({ type: 'time-up' }),
  sample(game, _fields, rng) {
    const { phase, words, guesses } = viewHack(running(game));
    if (phase === 'ready') return { type: 'start' };
    const untried = words.filter((word) => !guesses.some((guess) => guess.word === word));
    if (untried.length > 0) return { type: 'guess', word: rng.pick(untried) };
    return { type: 'answer', row: 1 + rng.int(ROWS), column: 1 + rng.int(COLUMNS) };
  },
  timer(game) {
    const hack = running(game);
    const seconds = hackClock(hack);
    return seconds === undefined
      ? undefined
      : { seconds, key: `hack ${game.world.turn} ${hack.phase}`, grace: SECONDS.lag };
  },
});

/** A person plays the puzzle. A bot, and one that takes a person's seat over in the middle, rolls for it. */
const solving = brinelock
  .frame<Attempt, boolean>('solve-hack')
  .step('ask', (game, { seat }) => (isPerson(game, seat) ? moveQuestion({ seat }) : goto('roll')))
  .step('play', (game, { seat }, move) => {
    const { state } = game.rule(deepHack);
    const shown = must(state.shown);
    shown.hack = playHack(shown.hack, move, game.stream('hacks'));
    state.spent = [...shown.hack.spent];
    if (!isPerson(game, seat)) state.shown = null;
    return state.shown && shown.hack.outcome ? finish(shown.hack.outcome === 'success') : goto('ask');
  })
  .step('roll', (game, { seat }) =>
    roll(percentile, 1, {
      seat,
      label: msg('the hack, which needs {chance} or less', { chance: botChance(settingsOf(game)) }),
    }),
  )
  .step('judge', (game, _attempt, [face = 0]) => finish(face <= botChance(settingsOf(game))));

const hacking = brinelock
  .frame<Attempt>('hacking')
  .step('agree', (game, { seat }) => {
    const settings = settingsOf(game);
    const isOpen = game.rule(deepHack).state.difficulty === null && isByDifficulty(settings);
    const chooser = [seat, ...game.seats].find((each) => isPerson(game, each));
    return isOpen && chooser !== undefined ? difficultyQuestion({ seat: chooser }) : given(settings);
  })
  .step('solve', (game, { seat, room }, { difficulty }) => {
    const { state } = game.rule(deepHack);
    state.difficulty = difficulty;
    const { puzzle, timing, showWord, likeness } = settingsOf(game);
    const settings = { puzzle, difficulty, timing, showWord, likeness };
    const { turn } = game.world;
    state.shown = isPerson(game, seat) ? { seat, room, turn, hack: openHack(settings, state.spent) } : null;
    return solving({ seat, room });
  })
  .step('reward', (game, { seat, room }, success) => {
    game.emit(hackEnded, { seat, room, success });
    if (!success) return done;
    const { state } = game.rule(deepHack);
    state.open = state.open.filter((other) => other !== room);
    state.won.push({ seat, room });
    openLocker(game, seat, room);
    return game.trigger('hacked', { seat, room });
  });

const isAtToken = (game: Dive, seat: Seat): boolean => game.rule(deepHack).state.open.includes(crewOf(game, seat).room);

/** Some words about a terminal, and then what its locker holds. */
function withLocker(game: Dive, room: RoomId, words: Text): Text {
  const item = lockerOf(game, room);
  if (item === undefined) return words;
  return listed(
    [words, msg('A hack opens the locker here, which holds {item}.', { item: theItem(game, item) })],
    'spaces',
  );
}

function tokenLabel(game: Dive, room: RoomId): Text {
  const item = lockerOf(game, room);
  return item === undefined
    ? msg('Hack token')
    : msg('Hack token, and {item} in the locker', { item: theItem(game, item) });
}

/** A bot goes for a locker as far as its item is worth, but does not mend a terminal for it. */
function lockerHints(game: Dive, rooms: readonly RoomId[]): Hint[] {
  return rooms.flatMap((room): Hint[] => {
    const item = lockerOf(game, room);
    if (item === undefined || roomAt(game, room).malfunction) return [];
    return [
      { type: 'goal', choice: 'hack', room, worth: (itemOf(game, item).worth * botChance(settingsOf(game))) / 50 },
    ];
  });
}

const hack = brinelock.action<{ type: 'hack' }>({
  type: 'hack',
  label: msg('Deep-hack'),
  traits: { cost: (game) => game.rule(deepHack).options.cost },
  offer: (game, seat) => (isAtToken(game, seat) && !roomOf(game, seat).malfunction ? [{ type: 'hack' }] : []),
  whyNot: (game, seat) => (isAtToken(game, seat) ? MALFUNCTION : undefined),
  describe: (game, seat) => ({
    label: msg('Deep-hack the terminal'),
    room: crewOf(game, seat).room,
    detail: withLocker(
      game,
      crewOf(game, seat).room,
      msg('Solve a puzzle to win its hack token. You may try again after a failure.'),
    ),
  }),
  perform: (game, seat) => game.push(hacking({ seat, room: crewOf(game, seat).room })),
});

export const deepHack: Rule<Brinelock, DeepHackOptions, Hacking> = defineRule(brinelock, {
  id: 'deep-hack',
  title: 'Deep-hacking',
  text: msg(
    'Each terminal gets a hack token when its room is turned up. For {cost, plural, one {# card} other {# cards}}, ' +
      'play a puzzle{timing, select, untimed {} other { against the clock}} to win it: {puzzle, select, ' +
      'deduction {deduce a password in four attempts} other {find a word in a box of symbols}}. The token pays off ' +
      'through the hacking objective, or through stashes in semi co-op.',
  ),
  credit: CREDIT,
  caveat: 'Bots do not solve deep-hack puzzles. Their success is an assumed figure, set in the options of that rule.',
  sourceHeading: 'Deep-hacking terminals; Finding the word; Checking the deep-hack solution; the two app sections',
  rulings: [
    msg('There is no hacking in combat or under a malfunction. Terminals work under water.'),
    msg(
      'The box is 12 rows of 16, counted from 1. The word has 5 to 8 letters and occurs once, and about one in four wraps.',
    ),
    msg(
      'Each attempt allows one answer. A failed hack may be tried again with a new card, for ' +
        '{cost, plural, one {# card} other {# cards}}.',
    ),
    msg(
      'The clock starts when the hacker taps Start, and the host allows 1 second for lag. Hiding the card gives 10 seconds ' +
        'to answer, on top of the limit.',
    ),
    msg('On paper each word is on five cards. On screen only the answer of the card shown succeeds.'),
    msg('Deduction has 10 to 14 words of one length, and can always be solved for certain within its 4 attempts.'),
    msg(
      'A bot does not solve the puzzle. It succeeds {botSuccess, plural, =0 {{botNormal}%, {botHard}% or {botExtreme}% of ' +
        'the time by difficulty, {botOtherTimings}% with the other timings and {botDeduction}% in deduction} ' +
        'other {#% of the time}}.',
    ),
  ],
  options: {
    puzzle: option.oneOf('Puzzle', PUZZLES),
    difficulty: option.oneOf('Difficulty suggested at the first hack', DIFFICULTIES),
    timing: option.oneOf('Timing', TIMINGS),
    showWord: option.flag('Show the word to find', true),
    likeness: option.oneOf('Likeness in deduction', LIKENESSES),
    botSuccess: option.integer("A bot's chance in per cent (0 to go by the puzzle)", 0, 0, 100),
    botNormal: option.integer("A bot's chance at normal", 75, 0, 100),
    botHard: option.integer("A bot's chance at hard", 55, 0, 100),
    botExtreme: option.integer("A bot's chance at extreme", 35, 0, 100),
    botOtherTimings: option.integer("A bot's chance with the other timings", 75, 0, 100),
    botDeduction: option.integer("A bot's chance in deduction", 70, 0, 100),
    cost: option.integer('Cards for each attempt', 1, 0, 3),
  },
  state: (): Hacking => ({ open: [], won: [], difficulty: null, shown: null, spent: [] }),
  on: {
    roomTurnedUp({ room }, { game, state }) {
      if (!cardOfRoom(game, room).terminal) return;
      state.open.push(room);
      game.emit(tokenPlaced, { room });
    },
    turnEnded({ seat }, { game, state }) {
      // An empty hand passes unasked, in the same step as the hack's last move.
      if (state.shown && state.shown.turn < game.world.turn && !crewOf(game, seat).passed) state.shown = null;
    },
  },
  actions: [hack],
  frames: [hacking, solving, difficultyQuestion, moveQuestion],
  view: ({ state: { shown } }): DeepHackView | undefined =>
    shown ? { seat: shown.seat, room: shown.room, hack: viewHack(shown.hack) } : undefined,
  redeal({ state: { shown } }, _seat, rng) {
    if (shown) shown.hack = redealHack(shown.hack, rng);
  },
  markers: ({ game, state }) => [
    ...state.open.map((room) => ({ place: { room }, glyph: 'H', icon: 'hack', label: tokenLabel(game, room) })),
    ...game.seats.flatMap((seat) => {
      const won = state.won.filter((attempt) => attempt.seat === seat).length;
      const label = msg('{won, plural, one {# hack token} other {# hack tokens}}', { won });
      return won > 0 ? [{ place: { seat }, glyph: String(won), icon: 'hack', label }] : [];
    }),
  ],
  hints: ({ game, state }) => lockerHints(game, state.open),
  scene,
  print: { tokens: [{ title: 'Hack tokens', label: 'Hack', colour: 'amber', icon: 'laptop', copies: 10 }] },
  table: {
    page: 'hacking',
    rulings: [
      'There is no hacking in combat or under a malfunction.',
      'The box is 12 rows of 16, counted from 1. The word has 5 to 8 letters and occurs once, and about one in four wraps.',
      msg(
        'Each attempt allows one answer. A failed hack may be tried again with a new card, ' +
          'for {cost, plural, one {# card} other {# cards}}.',
      ),
      'The clock starts when the hacker taps Start. Hiding the card gives 10 seconds to answer, on top of the limit.',
      'On paper each word is on five cards. On screen only the answer of the card shown succeeds.',
      'Deduction has 10 to 14 words of one length, and can always be solved for certain within its 4 attempts.',
    ],
    options: {
      difficulty: { label: 'Difficulty' },
      botSuccess: false,
      botNormal: false,
      botHard: false,
      botExtreme: false,
      botOtherTimings: false,
      botDeduction: false,
    },
  },
});
