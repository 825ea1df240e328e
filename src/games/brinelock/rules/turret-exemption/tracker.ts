import { turretExemption } from './rule.ts';
import { msg, type Seat } from '../../../../kernel/index.ts';
import { rowDeed } from '../../../../companion/table/deed.ts';
import { field, NOBODY } from '../../../../companion/table/field.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { isStanding, turretBoard, turrets } from '../../../../companion/survival/turrets.ts';

const marked = turrets.extend<{ exempt: Seat }>({
  columns: { exempt: field.holder('Exempt') },
  describe: ({ exempt }, table) => (exempt === NOBODY ? undefined : msg('Spares {name}', { name: table.name(exempt) })),
});

const exempting = rowDeed(marked, 'exempt', {
  label: 'Red, but exempt',
  when: isStanding,
  fields: { who: field.player('Who sets it, and is spared?') },
  log: ({ table, row, who }) =>
    msg('{name} sets {turret} to red, and is exempt.', { name: table.name(who), turret: turrets.name(table, row) }),
  perform: ({ row, who }) => [marked.set(row.id, { status: 'red', exempt: who })],
});

export default tracker(turretExemption, {
  shares: [turretBoard],
  ledgers: [marked],
  deeds: [exempting],
  modify: { spared: (spared, { turret, who }, { game }) => spared || marked.row(game, turret).exempt === who },
  on: {
    changed({ ledger, row, cells }, { game }) {
      const ends = ('status' in cells || cells.wrecked === true) && !('exempt' in cells);
      if (ledger === turrets.id && ends) marked.row(game, row).exempt = NOBODY;
    },
  },
});
