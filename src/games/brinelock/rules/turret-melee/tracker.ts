import { turretMelee, MELEE_DAMAGE } from './rule.ts';
import { msg, must } from '../../../../kernel/index.ts';
import { rowDeed, verdict } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { destroyTurret, isStanding, turretBoard, turrets } from '../../../../companion/survival/turrets.ts';

const DENT = must(MELEE_DAMAGE.hit);

const dented = turrets.extend<{ damage: number }>({
  columns: { damage: field.integer('Damage', 0, 0, 2) },
  describe: ({ damage }) => (damage > 0 ? msg('{damage} damage', { damage }) : undefined),
});

const melee = rowDeed(dented, 'turret-melee', {
  label: 'Melee',
  when: isStanding,
  dice: () => attackRoll(msg('melee against the turret')),
  judge({ table, row }, [face]) {
    const dealt = lookUp(MELEE_DAMAGE, face) ?? 0;
    const breaks = row.damage + dealt >= optionsOf(table, turretMelee).damageToDestroy;
    const name = turrets.name(table, row);
    return verdict(dealt === 0 ? 'misses' : breaks ? 'breaks' : 'dents', {
      breaks: { text: msg('{name} is destroyed.', { name }), then: [destroyTurret({ row: row.id })] },
      dents: {
        text: msg('{name} takes {damage} damage.', { name, damage: DENT }),
        then: [dented.adjust(row.id, 'damage', DENT)],
      },
      misses: { text: msg('A miss, with no wound and no contamination.') },
    });
  },
});

const patch = rowDeed(dented, 'patch-turret', {
  label: 'Repair damage',
  when: ({ row }) => row.damage > 0,
  log: ({ table, row }) => msg('The damage to {turret} is repaired.', { turret: turrets.name(table, row) }),
  perform: ({ row }) => [dented.set(row.id, { damage: 0 })],
});

export default tracker(turretMelee, {
  shares: [turretBoard],
  ledgers: [dented],
  deeds: [melee, patch],
  on: {
    changed({ ledger, row, cells }, { game }) {
      if (ledger === turrets.id && cells.wrecked) dented.row(game, row).damage = 0;
    },
  },
});
