import { COLOURS } from '../../content/schema.ts';
import { hackStash } from './rule.ts';
import { capitalised, listed, msg, type Seat, type Text } from '../../../../kernel/index.ts';
import { rowDeed, verdict } from '../../../../companion/table/deed.ts';
import { field, type Field, type Key } from '../../../../companion/table/field.ts';
import { Ledger } from '../../../../companion/table/ledger.ts';
import { performAll } from '../../../../companion/table/perform.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { details } from '../../../../companion/table/words.ts';
import { choicesOf, terminals } from '../deep-hack/tracker.terminals.ts';

const decks: Field<readonly Key[]> = () => ({
  kind: 'picks',
  label: 'The two item decks of a new stash',
  default: [],
  choices: COLOURS.map((value) => ({ value, label: capitalised(value) })),
});

const namesOf = (some: readonly Key[]): Text[] =>
  some.map((deck) => msg('{deck, select, red {red} yellow {yellow} other {green}}', { deck }));

const stashes = terminals.extend<{ decks: readonly Key[]; markers: readonly Seat[] }>({
  columns: { decks, markers: field.players('Who may take the stash') },
  describe: ({ decks, markers }, table) =>
    markers.length > 0
      ? msg('Stash ({decks}) for {names}', {
          decks: listed(namesOf(decks), 'commas'),
          names: listed(
            markers.map((seat) => table.name(seat)),
            'or',
          ),
        })
      : undefined,
});

const anyTerminal =
  (label: string): Field<number> =>
  (table) => {
    const choices = choicesOf(table, terminals.rows(table));
    return { kind: 'pick', label, default: Number(choices[0]?.value ?? 0), choices };
  };

interface Reward {
  who: Seat;
  /** The terminal whose hack earned it. */
  earnedAt: number;
}

const rewards = new Ledger<Reward>('rewards', {
  title: 'Rewards to claim',
  rows: { add: 'Add a reward', most: 30 },
  columns: { who: field.player('Whose'), earnedAt: anyTerminal('Earned at') },
  name: ({ mark }) => msg('Reward {mark}', { mark }),
  describe: (reward, table) =>
    details(
      table.name(reward.who),
      roomsFor(table, reward).length > 0 ? msg('to be claimed') : msg('waits for another terminal to be found'),
    ),
  token: () => ({ picture: 'stash' }),
});

function roomsFor(table: Table, { who, earnedAt }: Reward): number[] {
  return stashes.rows(table).flatMap(({ id, markers }) => (id === earnedAt || markers.includes(who) ? [] : [id]));
}

const claim = rowDeed(rewards, 'name-stash', {
  label: 'Name a room',
  when: ({ table, row }) => roomsFor(table, row).length > 0,
  fields: { terminal: anyTerminal('The room'), decks },
  refuse({ table, row, terminal, decks }) {
    if (terminal === row.earnedAt) return msg('Name another room than the one that was hacked.');
    if (!roomsFor(table, row).includes(terminal))
      return msg('{name} may already take the stash there.', { name: table.name(row.who) });
    return stashes.row(table, terminal).markers.length > 0 || decks.length === 2
      ? undefined
      : msg('Pick two item decks.');
  },
  log({ table, row, terminal, decks }) {
    const room = stashes.row(table, terminal);
    const cards =
      room.markers.length > 0
        ? msg('No cards are added.')
        : msg('Put the top {decks} cards there, unseen.', { decks: namesOf(decks) });
    return msg('{name} may take the stash at {terminal}. {cards}', {
      name: table.name(row.who),
      terminal: terminals.name(table, room),
      cards,
    });
  },
  perform({ table, row, terminal, decks }) {
    const { markers } = stashes.row(table, terminal);
    const stash = markers.length > 0 ? { markers: [...markers, row.who] } : { markers: [row.who], decks };
    return [stashes.set(terminal, stash), rewards.remove(row.id)];
  },
});

const take = rowDeed(stashes, 'take-stash', {
  label: 'Take the stash',
  when: ({ row }) => row.markers.length > 0,
  fields: { who: field.player('Who takes it?') },
  judge: ({ table, row, who }) =>
    verdict(row.markers.includes(who) ? 'takes' : 'barred', {
      takes: {
        text: msg('{name} pays {count, plural, one {# card} other {# cards}}, and keeps both items.', {
          name: table.name(who),
          count: optionsOf(table, hackStash).cost,
        }),
        then: [stashes.set(row.id, { markers: [], decks: [] })],
      },
      barred: { text: msg('{name} has no marker there, and may not take it.', { name: table.name(who) }) },
    }),
});

export default tracker(hackStash, {
  ledgers: [stashes, rewards],
  deeds: [claim, take],
  reminders: (table) =>
    rewards
      .rows(table)
      .filter((reward) => roomsFor(table, reward).length > 0)
      .map(({ id, who }) => ({
        who,
        text: msg('{name} has earned a stash.', { name: table.name(who) }),
        tap: claim({ row: id }),
      })),
  on: { hacked: ({ who, terminal }, { game }) => performAll(game, who, [rewards.add({ who, earnedAt: terminal })]) },
});
