import { objectiveHackAll } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { field, NOBODY } from '../../../../companion/table/field.ts';
import { Ledger } from '../../../../companion/table/ledger.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { terminals } from '../deep-hack/tracker.terminals.ts';

const station = new Ledger<{ explored: boolean }>('station', {
  title: 'The search',
  rows: () => [msg('The search for terminals')],
  columns: { explored: field.flag('All have been found') },
  quick: ['explored'],
  idle: () => true,
});

export default tracker(objectiveHackAll, {
  ledgers: [station],
  readouts(table) {
    const found = terminals.rows(table);
    const value = found.filter(({ hacker }) => hacker !== NOBODY).length;
    const { explored } = station.row(table, 0);
    const standing = explored ? (value === found.length ? 'met' : 'unmet') : 'searching';
    return [
      {
        label: msg('Terminals hacked'),
        text: msg('{value} of {found}{standing, select, met {: met} searching { found so far} other {}}', {
          value,
          found: found.length,
          standing,
        }),
        progress: { value, target: Math.max(1, found.length) },
      },
    ];
  },
});
