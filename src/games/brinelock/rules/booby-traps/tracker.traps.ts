import type { Status } from '../../base/world.ts';
import { TRAP_SETS } from './figures.ts';
import { msg, must, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { field, NOBODY, type Field } from '../../../../companion/table/field.ts';
import { Ledger, type Row, type Token } from '../../../../companion/table/ledger.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { details, labelsOf, spell } from '../../../../companion/table/words.ts';

export interface Trap {
  where: 'supply' | 'carried' | 'placed' | 'disarmed';
  /** Who carries it, or who placed it. */
  holder: Seat;
  room: string;
  status: Status;
  revealed: boolean;
  /** Those whose drones have seen its status. */
  scouts: readonly Seat[];
}

export const IN_SUPPLY: Trap = {
  where: 'supply',
  holder: NOBODY,
  room: '',
  status: 'green',
  revealed: false,
  scouts: [],
};

export const trapStatus: Field<Status> = field.pick('Status', {
  green: 'Green: inactive',
  yellow: 'Yellow: intruders',
  red: 'Red: all but its placer',
});

const isFaceDown = ({ where, revealed }: Trap): boolean => where === 'placed' && !revealed;

function describe(trap: Trap, table: Table): Text {
  const { where, holder, room, status } = trap;
  const name = holder === NOBODY ? msg('nobody') : table.name(holder);
  if (where === 'supply') return msg('In the supply');
  if (where === 'carried') return msg('Carried by {name}', { name });
  const face = where === 'disarmed' ? msg('Disarmed') : isFaceDown(trap) ? msg('Face down') : term(spell(status));
  return details(face, room, msg('placed by {name}', { name }));
}

export const traps: Ledger<Trap> = new Ledger<Trap>('traps', {
  title: 'Traps',
  rows: () =>
    TRAP_SETS.map((set) => msg('{set, select, grey {Grey trap} silver {Silver trap} other {Black trap}}', { set })),
  columns: {
    where: field.pick('Where it is', labelsOf(['supply', 'carried', 'placed', 'disarmed'])),
    holder: field.holder('Carried or placed by'),
    room: field.text('Room'),
    status: trapStatus,
    revealed: field.flag('Revealed'),
    scouts: field.players('Scouted by'),
  },
  secret: { column: 'status', knownTo: (trap) => (isFaceDown(trap) ? [trap.holder, ...trap.scouts] : undefined) },
  describe,
  idle: ({ where }) => where === 'supply',
  token(trap) {
    if (isFaceDown(trap)) return { text: '?' };
    return {
      picture: 'traps',
      tint: { supply: 'off', carried: undefined, placed: trap.status, disarmed: 'off' }[trap.where] as Token['tint'],
    };
  },
});

/** For a deed's `when`. */
export const lies =
  (...places: Trap['where'][]) =>
  ({ row }: { row: Trap }): boolean =>
    places.includes(row.where);

export const setOf = ({ id }: Row<Trap>): string => must(TRAP_SETS[id]);
