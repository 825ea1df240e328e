import { turretRepair } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { rowDeed } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { turretBoard, turrets, statusField } from '../../../../companion/survival/turrets.ts';

const wrecks = turrets.extend<{ wrecked: boolean }>({
  columns: { wrecked: field.flag('Destroyed') },
  describe: ({ wrecked }) => (wrecked ? msg('Destroyed, and on its side') : undefined),
});

const repair = rowDeed(wrecks, 'repair-turret', {
  label: 'Repair',
  when: ({ row }) => row.wrecked,
  fields: { status: statusField },
  log: ({ table, row, status }) =>
    msg('{turret} is repaired, and set to {status, select, green {green} yellow {yellow} other {red}}.', {
      turret: turrets.name(table, row),
      status,
    }),
  perform: ({ row, status }) => [wrecks.set(row.id, { wrecked: false, status })],
});

export default tracker(turretRepair, {
  shares: [turretBoard],
  ledgers: [wrecks],
  deeds: [repair],
  modify: { wreck: (_removal, { turret }) => wrecks.set(turret, { wrecked: true }) },
});
