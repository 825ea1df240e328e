// No word reads a secret token, so no rule can give one away.
import { msg, must, type Text } from '../../kernel/index.ts';
import { blank, type Word } from '../../workshop/index.ts';
import { deed, rowDeed, type AnyDeed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { eachPlayer, Ledger, type Row } from '../table/ledger.ts';
import { note } from '../table/log.ts';
import { playing } from '../table/players.ts';
import type { Table } from '../table/types.ts';
import { benchOf, idOf, word, type TableSite } from './bench.ts';

interface Token {
  /** Its place among the faces. */
  face: number;
  lies: 'away' | 'down' | 'up';
}

const lies = field.pick<Token['lies']>('Where it is', { away: 'In the supply', down: 'Face down', up: 'Face up' });
const isDown = (row: Token): boolean => row.lies === 'down';

const present = (table: Table, ledger: Ledger<Token>): Row<Token>[] =>
  playing(table).map((seat) => ledger.row(table, seat));

/** Lays the tokens out, with the deeds that turn them up. */
function lay(site: TableSite, name: string, faces: readonly string[], place: (ledger: Ledger<Token>) => AnyDeed): void {
  const id = idOf(site, name);
  const choices = faces.map((label, value) => ({ value, label }));
  const ledger = new Ledger<Token>(id, {
    title: name,
    rows: eachPlayer,
    columns: { face: () => ({ kind: 'pick', label: name, default: 0, choices }), lies },
    secret: { column: 'face', knownTo: (row) => (isDown(row) ? [row.id] : undefined) },
    describe: (row): Text | undefined => ({ away: undefined, down: msg('Face down'), up: faces[row.face] })[row.lies],
    token: (row) => (isDown(row) ? { text: '?' } : { text: row.lies === 'up' ? '!' : '–', tint: 'off' }),
  });
  const turnUp = (table: Table, row: Row<Token>): void => {
    row.lies = 'up';
    table.reveal();
    note(
      table,
      msg('The {name} of {holders}: {value}.', { name, holders: table.name(row.id), value: must(faces[row.face]) }),
    );
  };
  const bench = benchOf(site.parts);
  bench.ledgers.push(ledger);
  bench.deeds.push(
    place(ledger),
    rowDeed(ledger, `${id}:reveal`, {
      label: 'Reveal',
      when: ({ row, seat }) => isDown(row) && row.id === seat,
      perform: ({ table, row }) => turnUp(table, row),
    }),
    deed(`${id}:reveal-all`, {
      label: 'Reveal all',
      when: ({ table }) => present(table, ledger).some(isDown),
      log: ({ table, seat }) => msg('{player} turns every “{name}” up.', { player: table.name(seat), name }),
      perform: ({ table }) =>
        present(table, ledger)
          .filter(isDown)
          .forEach((row) => turnUp(table, row)),
    }),
  );
}

const blanks = {
  name: blank.name(msg('name'), 'secret-token', 'Role'),
  faces: blank.many(blank.text(msg('face'), 60, 'Friend'), 'or'),
};

export const SECRETS: readonly Word[] = [
  word({
    id: 'dealt-token',
    called: msg('A secret token, dealt to each player'),
    kind: 'clause',
    says: 'Each player is dealt a secret “{name}”: {faces}.',
    about: msg('Only its owner can peek. Each face is dealt once, and the last makes up the numbers.'),
    blanks,
    make: ({ name, faces }, site) =>
      lay(site, name, faces, (ledger) =>
        deed(`${ledger.id}:deal`, {
          label: 'Deal',
          when: ({ table }) => !present(table, ledger).some(isDown),
          log: ({ table, seat }) => msg('{player} deals “{name}”.', { player: table.name(seat), name }),
          perform({ table }) {
            const rows = present(table, ledger);
            const length = Math.max(faces.length, rows.length);
            const pile = Array.from({ length }, (_, index) => Math.min(index, faces.length - 1));
            const rng = table.stream(ledger.id);
            for (const row of rows) Object.assign(row, { lies: 'down', face: pile.splice(rng.int(pile.length), 1)[0] });
            table.reveal();
          },
        }),
      ),
  }),
  word({
    id: 'chosen-token',
    called: msg('A secret token that each player chooses'),
    kind: 'clause',
    says: 'Each player chooses a secret “{name}”: {faces}.',
    about: msg('Only its owner can peek.'),
    blanks,
    make: ({ name, faces }, site) =>
      lay(site, name, faces, (ledger) =>
        rowDeed<Token, { face: number }>(ledger, `${ledger.id}:choose`, {
          label: 'Choose',
          fields: { face: ledger.spec.columns.face },
          when: ({ row, seat }) => !isDown(row) && row.id === seat,
          log: ({ table, seat }) => msg('{player} lays “{name}” face down.', { player: table.name(seat), name }),
          perform: ({ row, face }) => void Object.assign(row, { lies: 'down', face }),
        }),
      ),
  }),
];
