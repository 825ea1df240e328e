import { deepHack } from './rule.ts';
import { msg, must, type Seat, type Text } from '../../../../kernel/index.ts';
import {
  cardCorner,
  DECK_SIZE,
  hackObstacle,
  redealHack,
  solutionOf,
  type Hack,
  type HackView,
} from '../../../../puzzles/index.ts';
import { deed, rowDeed, type Deed, type Doing } from '../../../../companion/table/deed.ts';
import { field, NOBODY, type Field, type Fields } from '../../../../companion/table/field.ts';
import { clockOf, MOVE_FIELDS, moveOf, type Move } from '../../../../companion/table/hack-moves.ts';
import { performAll } from '../../../../companion/table/perform.ts';
import { optionsOf, tracker, type CodedTracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { advance, hackOf, printed, seenOf, UNLISTED, type Link } from './tracker.link.ts';
import { choicesOf, terminals } from './tracker.terminals.ts';

interface Hacking {
  /** By seat. */
  links: (Link | null)[];
  /** The solutions of the cards that the screen has shown. */
  spent: string[];
  /** The code of the printed deck that was last used. */
  deck: string;
}

/** What a hacker's own screen shows. */
export interface LinkView<Words extends Text = string> {
  readonly title: Words;
  readonly onPaper: boolean;
  /** How the printed card begins, by which the hacker can tell that its code and number were typed rightly. */
  readonly corner?: string;
  readonly hack: HackView;
}

const stateOf = (table: Table): Hacking => deepHackTracker.state(table);
const isIdle = ({ table, seat }: Doing): boolean => !stateOf(table).links[seat];

function linkOf({ table, seat }: Doing): { link: Link; hack: Hack } {
  const link = must(stateOf(table).links[seat], 'a hack');
  return { link, hack: hackOf(link, optionsOf(table, deepHack)) };
}

/** Who has taken the token since this link was opened. A terminal has only one. */
function rivalOf(doing: Doing): Seat {
  return terminals.find(doing.table, linkOf(doing).link.terminal)?.hacker ?? NOBODY;
}

const whichTerminal: Field<number> = (table) => {
  const open = choicesOf(
    table,
    terminals.rows(table).filter(({ hacker }) => hacker === NOBODY),
  );
  const choices = [...open, { value: UNLISTED, label: 'Another' }];
  return { kind: 'pick', label: 'Which terminal?', default: Number(choices[0]?.value), choices };
};

type Hacker = Doing & { readonly who: Seat };

const hacker = field.tapper('Who hacks?');
const isBusy = ({ table, who }: Hacker): Text | undefined =>
  stateOf(table).links[who] ? msg('{name} is already at a terminal.', { name: table.name(who) }) : undefined;

function connect({ table, who }: Hacker, terminal: number, paper?: Link['paper']): void {
  const [state, link] = [stateOf(table), { id: table.world.nextId++, terminal, paper }];
  state.links = table.seats.map((seat) => (seat === who ? link : (state.links[seat] ?? null)));
}

export const openLink: Deed<{ who: Seat; terminal: number }> = deed<{ who: Seat; terminal: number }>('hack', {
  label: 'Hack a terminal',
  when: isIdle,
  fields: { who: hacker, terminal: whichTerminal },
  refuse: isBusy,
  perform: (doing) => connect(doing, doing.terminal),
});

const openListed = rowDeed(terminals, 'hack-terminal', {
  label: 'Hack',
  when: (doing) => isIdle(doing) && doing.row.hacker === NOBODY,
  fields: { who: hacker },
  refuse: isBusy,
  perform: (doing) => connect(doing, doing.row.id),
});

const openOnPaper = deed('hack-on-paper', {
  label: 'Use a printed card',
  when: isIdle,
  fields: {
    who: hacker,
    terminal: whichTerminal,
    code: (table) => ({ kind: 'text', label: 'The deck’s code, printed on each card', default: stateOf(table).deck }),
    card: field.integer('The card’s number', 1, 1, DECK_SIZE),
  } satisfies Fields<{ who: Seat; terminal: number; code: string; card: number }>,
  refuse: (doing) => (doing.code ? isBusy(doing) : msg('Type the code that is printed on the card.')),
  perform(doing) {
    const { table, terminal, code, card } = doing;
    stateOf(table).deck = code;
    connect(doing, terminal, { code, card });
  },
});

const useDeck = deed('use-deck', {
  label: 'Use a printed card',
  place: 'none',
  fields: { code: field.text('The deck’s code, printed on each card') },
  log: ({ code }) => msg('The printed deck has the code {code}.', { code }),
  perform({ table, code }) {
    stateOf(table).deck = code;
  },
});

export const hackMove: Deed<Move> = deed<Move>('hack-move', {
  label: 'Play the hack',
  place: 'none',
  final: true,
  when: (doing) => !isIdle(doing),
  fields: MOVE_FIELDS,
  refuse: (doing) => hackObstacle(linkOf(doing).hack, moveOf(doing)),
  log: ({ table, seat, move }) => (move === 'start' ? msg('{name} starts a hack.', { name: table.name(seat) }) : ''),
  perform(doing) {
    const { link, hack } = linkOf(doing);
    const { spent } = stateOf(doing.table);
    link.hack = advance(link, hack, moveOf(doing), spent, doing.table.stream('hacks'));
    if (link.hack.outcome && link.hack.card && !link.paper) spent.push(solutionOf(link.hack.card));
  },
});

/** Accepts the terminal's verdict or overrules it. Before Start, a failure only closes the terminal. */
export const settleHack: Deed<{ success: boolean }> = deed('settle-hack', {
  label: 'Close the terminal',
  place: 'none',
  when: (doing) => !isIdle(doing) && ['ready', 'over'].includes(linkOf(doing).hack.phase),
  fields: { success: field.flag('Success') },
  log(doing) {
    const { outcome } = linkOf(doing).hack;
    const name = doing.table.name(doing.seat);
    if (!doing.success && !outcome) return '';
    const rival = rivalOf(doing);
    if (rival !== NOBODY)
      return msg('{name} is too late: {rival} has taken the hack token.', { name, rival: doing.table.name(rival) });
    const result = doing.success
      ? msg('{name} succeeds, and takes the hack token.', { name })
      : msg('{name} fails, and the hack token stays.', { name });
    return doing.success === (outcome === 'success')
      ? result
      : msg('{name} overrules the terminal. {result}', { name, result });
  },
  perform(doing) {
    const { table, seat, success } = doing;
    const listed = terminals.find(table, linkOf(doing).link.terminal);
    const wins = success && rivalOf(doing) === NOBODY;
    stateOf(table).links[seat] = null;
    if (!wins) return;
    const terminal = listed?.id ?? table.world.nextId;
    performAll(table, seat, [listed ? terminals.set(terminal, { hacker: seat }) : terminals.add({ hacker: seat })]);
    table.trigger('hacked', { who: seat, terminal });
  },
});

const deepHackTracker: CodedTracker<Hacking> = tracker(deepHack, {
  ledgers: [terminals],
  deeds: [openLink, openListed, openOnPaper, useDeck, hackMove, settleHack],
  state: (table): Hacking => ({ links: table.seats.map(() => null), spent: [], deck: '' }),
  passTo: (table) => table.seats.find((seat) => stateOf(table).links[seat]),
  hacks: (table) =>
    stateOf(table).links.flatMap((link, seat) => (link?.hack ? [{ seat, hack: seenOf(link, link.hack) }] : [])),
  deck: (table) => ({ code: stateOf(table).deck, use: useDeck() }),
  modify: {
    clock(clock, { seat }, { state }) {
      const link = state.links[seat];
      return (link?.hack && clockOf(link.id, link.hack, hackMove)) ?? clock;
    },
  },
  view({ game: table, state }, seat): LinkView<Text> | undefined {
    if (typeof seat !== 'number' || !state.links[seat]) return undefined;
    const { link, hack } = linkOf({ table, seat });
    const listed = terminals.find(table, link.terminal);
    const title = link.paper
      ? msg('Card {card} of deck {code}', { card: link.paper.card, code: printed(link.paper).deck.code })
      : listed
        ? terminals.name(table, listed)
        : msg('Deep-hack');
    return {
      title,
      onPaper: link.paper !== undefined,
      corner: link.paper && cardCorner(printed(link.paper).card),
      hack: seenOf(link, hack),
    };
  },
  redeal({ state }, _seat, rng) {
    for (const link of state.links) if (link?.hack) link.hack = redealHack(link.hack, rng);
  },
});

export default deepHackTracker;
