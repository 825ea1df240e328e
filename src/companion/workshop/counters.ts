// A table's counters are ledgers, so that anyone can step or correct them by hand.
import { msg, must, type Text } from '../../kernel/index.ts';
import { blank, clamp, heldBy, heldByAll, RULE_LIMITS, type Counts, type Word } from '../../workshop/index.ts';
import { counter, type Counter } from '../table/counter.ts';
import { note } from '../table/log.ts';
import type { Table, TableTypes } from '../table/types.ts';
import { benchOf, envAt, word, type TableSite } from './bench.ts';

/** Scores run higher than any number that a rule can write. */
const HIGHEST = 99_999;

/** It does not depend on the rule, so that rules with counters of one name keep one score between them. Tables store it. */
const ledgerId = (name: string, isShared: boolean): string => `${isShared ? 'game' : 'player'}.${name.toLowerCase()}`;

function countsOf(site: TableSite, name: string): Counts<TableTypes> {
  const isShared = site.names.some((each) => each.name === name && each.sort === 'game-counter');
  const ledgerAt = (table: Table): Counter =>
    must(table.derived.ledgers.get(ledgerId(name, isShared))) as unknown as Counter;
  return {
    get: ({ game }, thing) => ledgerAt(game).row(game, thing).count,
    change({ game: table }, things, to) {
      const ledger = ledgerAt(table);
      const { min, max } = ledger.spec.columns.count(table, 0) as { min: number; max: number };
      for (const row of things.map((thing) => ledger.row(table, thing))) {
        const value = clamp(to(row.count), min, max);
        if (value === row.count) continue;
        row.count = value;
        note(
          table,
          isShared
            ? msg('The count of {name} is {value}.', { name, value })
            : msg('The {name} of {holders}: {value}.', { name, holders: table.name(row.id), value }),
        );
      }
    },
  };
}

const fixed = (label: Text, initial: number) =>
  blank.number(label, -RULE_LIMITS.number, RULE_LIMITS.number, { sight: 'nothing', initial });

function declaration(holder: 'player' | 'game', called: Text, says: string): Word {
  return word({
    id: `${holder}-counter`,
    called,
    kind: 'clause',
    says,
    about: msg('It stops at 0, unless it is given a least. Rules that give their counters one name share one counter.'),
    blanks: {
      name: blank.name(msg('name'), `${holder}-counter`, 'Points'),
      start: fixed(msg('start'), 0),
      least: blank.optional(fixed(msg('least'), -10)),
      most: blank.optional(fixed(msg('most'), 10)),
    },
    make({ name, start, least, most }, site) {
      const ledger = counter(ledgerId(name, holder === 'game'), name, holder === 'game', (table) => {
        const env = envAt(site, table);
        const min = least?.(env) ?? Math.min(0, start(env));
        const max = Math.max(min, most?.(env) ?? HIGHEST);
        return { kind: 'integer', label: name, default: clamp(start(env), min, max), min, max };
      });
      benchOf(site.parts).ledgers.push(ledger);
    },
  });
}

export const COUNTERS: readonly Word[] = [
  declaration(
    'player',
    msg('A counter for each player'),
    'Each player has a count of {name}, which starts at {start}.{least, select, none {} other { It is at least {least}.}}{most, select, none {} other { It is at most {most}.}}',
  ),
  declaration(
    'game',
    msg('One counter for the whole game'),
    'The game has a count of {name}, which starts at {start}.{least, select, none {} other { It is at least {least}.}}{most, select, none {} other { It is at most {most}.}}',
  ),
  ...heldBy(countsOf, 'player', ['player'], ['player']),
  ...heldByAll(countsOf),
];
