// A table with rules of its own, for tests that must not depend on any house rule.
import { defineKit, defineRule, option, type GameDefinition, type Rule } from '../../src/kernel/index.ts';
import { attackDie, TABLE_FACES } from '../../src/games/brinelock/base/dice.ts';
import { attackRoll } from '../../src/companion/survival/attack-die.ts';
import { destroyTurret, turretBoard, turrets } from '../../src/companion/survival/turrets.ts';
import { rowDeed, verdict } from '../../src/companion/table/deed.ts';
import { defineTable } from '../../src/companion/table/define-table.ts';
import { optionsOf, tracker } from '../../src/companion/table/tracker.ts';
import type { TableTypes } from '../../src/companion/table/types.ts';

const kit = defineKit<TableTypes>('toy');
const said = { text: 'It is only for tests.', credit: 'Overrule' };

const siege: Rule<TableTypes> = defineRule(kit, { id: 'siege', title: 'Siege', ...said, table: { page: 'turrets' } });

const storm = rowDeed(turrets, 'storm', {
  label: 'Siege',
  dice: () => attackRoll('the attack on the turret'),
  judge: ({ row }, [face]) =>
    verdict(face === 'hit' ? 'falls' : 'holds', {
      falls: { text: 'It falls.', then: [destroyTurret({ row: row.id })] },
      holds: { text: 'It holds.' },
    }),
});

const purse: Rule<TableTypes, { limit: number }> = defineRule(kit, {
  id: 'purse',
  title: 'Purse',
  ...said,
  options: { limit: option.integer('Limit', 8, 1, 9) },
  table: { page: 'coins', counters: { coins: { title: 'Coins', max: 40 } } },
});

export const toyTable: GameDefinition<TableTypes> = defineTable(
  {
    id: 'toy-table',
    title: 'Toy table',
    modes: [{ id: 'any', title: 'Any', text: '', seats: { min: 1, max: 4, default: 3 } }],
    pages: [],
    die: attackDie,
    faceNames: TABLE_FACES,
    coded: [
      tracker(siege, { shares: [turretBoard], deeds: [storm] }),
      tracker(purse, { readouts: (table) => [{ label: 'Limit', text: String(optionsOf(table, purse).limit) }] }),
    ],
  },
  [siege, purse],
);
