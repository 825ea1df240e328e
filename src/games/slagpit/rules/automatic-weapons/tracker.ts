import { AUTOMATIC_KINDS, type AutomaticKind } from '../../arena/index.ts';
import { automaticWeapons, automaticFigures, type AutomaticFigures } from './rule.ts';
import { d6, msg, sum, term } from '../../../../kernel/index.ts';
import { deed, rowDeed, verdict } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { Ledger } from '../../../../companion/table/ledger.ts';
import { rollDice } from '../../../../companion/table/referee.ts';
import { optionsOf, tracker, type CodedTracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { labelsOf, spell } from '../../../../companion/table/words.ts';
import { cover, withMount } from '../../../../companion/arena/cover.ts';
import { turns } from '../../../../companion/arena/turns.ts';

const figuresOf = (table: Table, kind: AutomaticKind): AutomaticFigures =>
  automaticFigures(optionsOf(table, automaticWeapons))[kind];

const guns = new Ledger<{ kind: AutomaticKind; place: string }>('guns', {
  title: 'Automatic weapons',
  rows: { add: 'Add a gun', asks: ['kind', 'place'], most: 20 },
  columns: { kind: field.pick('Kind', labelsOf(AUTOMATIC_KINDS)), place: field.text('Place') },
  name: ({ kind, place, mark }) =>
    place
      ? msg('{kind} ({place})', { kind: term(spell(kind)), place })
      : msg('{kind} {mark}', { kind: term(spell(kind)), mark }),
  describe({ kind }, table) {
    const { accuracy, dice, range } = figuresOf(table, kind);
    return msg('Accuracy {accuracy}, {dice}D, range {range}', { accuracy, dice, range });
  },
});

const fire = rowDeed(guns, 'automatic-fire', {
  label: 'Fire',
  fields: { distance: field.integer('Distance to the nearest fighter in its arc and sight', 1, 1, 199) },
  refuse({ table, row, distance }) {
    const { range } = figuresOf(table, row.kind);
    return distance > range ? msg('Its range is {range}.', { range }) : undefined;
  },
  dice: ({ table, row }) => ({
    die: d6,
    count: figuresOf(table, row.kind).accuracy,
    label: msg('accuracy'),
    read: 'total',
  }),
  judge({ table, row, distance }, faces) {
    const { dice } = figuresOf(table, row.kind);
    const name = guns.name(table, row);
    return verdict(sum(faces.map(Number)) >= distance ? 'hits' : 'misses', {
      hits: {
        text: msg('{name} hits for {dice}D. A frag scores for nobody.', { name, dice }),
        then: [rollDice({ count: dice, purpose: 'the gun’s damage' })],
      },
      misses: { text: msg('{name} misses.', { name }) },
    });
  },
});

const allFired = deed('guns-fired', {
  label: 'Done',
  place: 'none',
  log: () => msg('The automatic weapons have fired.'),
  perform({ table }) {
    automaticWeaponsTracker.state(table).due = false;
  },
});

const automaticWeaponsTracker: CodedTracker<{ due: boolean }> = tracker(automaticWeapons, {
  shares: [turns, cover],

  ledgers: [guns],
  deeds: [fire, allFired],
  state: (): { due: boolean } => ({ due: false }),
  on: {
    turnEnds(_args, { game, state }) {
      state.due = guns.rows(game).length > 0;
    },
  },
  reminders: (table) =>
    automaticWeaponsTracker.state(table).due && guns.rows(table).length > 0
      ? [{ text: msg('Each automatic weapon now shoots at the nearest fighter.'), tap: allFired() }]
      : [],
  modify: { covers: withMount },
});

export default automaticWeaponsTracker;
