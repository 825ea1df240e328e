import { STATUSES, type Status } from '../../games/brinelock/base/world.ts';
import { msg } from '../../kernel/index.ts';
import { rowDeed, type RowDeed } from '../table/deed.ts';
import { field, type Field } from '../table/field.ts';
import { Ledger } from '../table/ledger.ts';
import type { SharedAids } from '../table/tracker.ts';
import { labelsOf } from '../table/words.ts';

export interface Turret {
  room: string;
  status: Status;
  /** It is there only while a tracker keeps destroyed turrets on the table. */
  wrecked?: boolean;
}

export const statusField: Field<Status> = field.pick('Status', labelsOf(STATUSES));

const TARGETS = { green: msg('Off'), yellow: msg('Shoots intruders'), red: msg('Shoots everyone') };

export const isStanding = ({ row }: { row: Turret }): boolean => !row.wrecked;

export const turrets: Ledger<Turret> = new Ledger<Turret>('turrets', {
  title: 'Turrets',
  rows: { add: 'Add a turret', asks: ['room', 'status'], most: 20 },
  columns: { room: field.text('Room'), status: statusField },
  quick: ['status'],
  name: ({ room, mark }) => (room ? msg('{room} turret', { room }) : msg('Turret {mark}', { mark })),
  describe: ({ status, wrecked }) => (wrecked ? undefined : TARGETS[status]),
  token: ({ status, wrecked }) => ({ picture: 'turrets', tint: wrecked ? 'off' : status }),
});

export const destroyTurret: RowDeed = rowDeed(turrets, 'destroy-turret', {
  label: 'Destroy',
  destroys: true,
  when: isStanding,
  log: ({ table, row }) => msg('{turret} is destroyed.', { turret: turrets.name(table, row) }),
  perform: ({ table, row }) => [table.modify('wreck', turrets.remove(row.id), { turret: row.id })],
});

export const turretBoard: SharedAids = { page: 'turrets', first: true, ledgers: [turrets], deeds: [destroyTurret] };
