// A seat has one clock, so a table has one timer running at a time, as it would have one hourglass.
import { msg } from '../../kernel/index.ts';
import { blank, RULE_LIMITS, type Word } from '../../workshop/index.ts';
import { deed, rowDeed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { Ledger } from '../table/ledger.ts';
import { note } from '../table/log.ts';
import type { Table } from '../table/types.ts';
import { benchOf, effectsFor, envAt, idOf, word, type TableSite } from './bench.ts';

interface Hourglass {
  running: boolean;
  /** Tells one run from the next, so that starting it again starts the clock again. */
  run?: number;
}

const SECONDS = { seconds: 1, minutes: 60 };
const running = field.flag('Running');

function start(table: Table, site: TableSite, name: string): void {
  const id = idOf(site, name);
  for (const ledger of table.derived.ledgers.values()) {
    if (ledger.spec.columns.running !== running) continue;
    Object.assign(
      ledger.row(table, 0),
      ledger.id === id ? { running: true, run: table.world.nextId++ } : { running: false },
    );
  }
  note(table, msg('The timer “{name}” starts.', { name }));
}

export const TIMERS: readonly Word[] = [
  word({
    id: 'timer',
    called: msg('A timer'),
    kind: 'clause',
    says: 'The timer “{name}” runs for {length} {unit}.{then, select, none {} other { When it runs out, {then}.}}',
    about: msg('Starting one timer stops any other.'),
    blanks: {
      name: blank.name(msg('name'), 'timer', 'Thinking time'),
      length: blank.number(msg('length'), 1, RULE_LIMITS.number, { initial: 30, sight: 'nothing' }),
      unit: blank.pick(msg('unit'), { seconds: msg('s'), minutes: msg('min') }),
      then: effectsFor(),
    },
    make({ name, length, unit, then }, site) {
      const id = idOf(site, name);
      const ledger = new Ledger<Hourglass>(id, { title: name, rows: () => [name], columns: { running } });
      const timerAt = (table: Table) => {
        const row = table.world.ledgers[id] && ledger.row(table, 0);
        return row?.running ? { label: name, key: `${id} ${row.run ?? 0}` } : undefined;
      };
      const timeUp = deed(`${id}:time-up`, {
        label: name,
        place: 'none',
        when: ({ table }) => ledger.row(table, 0).running,
        log: () => msg('Time is up for “{name}”.', { name }),
        perform({ table }) {
          ledger.row(table, 0).running = false;
          then.start(envAt(site, table));
        },
      });
      site.parts.modify('clock', (clock, _seat, { game: table }) => {
        const key = timerAt(table)?.key;
        if (clock ?? key === undefined) return clock;
        return { timer: { key, seconds: length(envAt(site, table)) * SECONDS[unit] }, timeUp: timeUp() };
      });
      const bench = benchOf(site.parts);
      bench.ledgers.push(ledger);
      bench.timers.push(timerAt);
      bench.deeds.push(
        rowDeed(ledger, `${id}:start`, {
          label: 'Start',
          when: ({ row }) => !row.running,
          perform: ({ table }) => start(table, site, name),
        }),
        rowDeed(ledger, `${id}:stop`, {
          label: 'Stop',
          when: ({ row }) => row.running,
          log: () => msg('The timer “{name}” is stopped.', { name }),
          perform: ({ row }) => void (row.running = false),
        }),
        timeUp,
      );
    },
  }),
  word({
    id: 'start-timer',
    kind: 'effect',
    says: 'start the timer “{timer}”',
    blanks: { timer: blank.declared(msg('timer'), ['timer']) },
    make: ({ timer }, site) => ({ instant: true, run: ({ game }) => start(game, site, timer) }),
  }),
];
