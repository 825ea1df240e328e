import { aimsAt } from '../../base/turrets.ts';
import { turretDamage, turretTable } from './rule.ts';
import { msg, type Seat } from '../../../../kernel/index.ts';
import { rowDeed, verdict } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import type { Row } from '../../../../companion/table/ledger.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { figure, figureName, INTRUDER } from '../../../../companion/survival/figures.ts';
import { isStanding, turretBoard, turrets, type Turret } from '../../../../companion/survival/turrets.ts';

function isTarget(table: Table, { id, status }: Row<Turret>, who: Seat): boolean {
  if (who === INTRUDER) return aimsAt(status, 'intruder');
  return aimsAt(status, 'crew') && !table.modify('spared', false, { turret: id, who });
}

const shot = rowDeed(turrets, 'turret-shot', {
  label: 'Entry or shot',
  when: isStanding,
  fields: {
    who: figure('Who enters, or is there in the fire phase?'),
    careful: field.flag('Has just entered carefully'),
  },
  dice: ({ table, row, who }) =>
    who !== INTRUDER && isTarget(table, row, who) ? attackRoll(msg('the turret’s shot'), who) : undefined,
  judge({ table, row, who, careful }, [face]) {
    const name = figureName(table, who);
    const spared = { text: msg('{name} is no target for this turret.', { name }) };
    if (who === INTRUDER) {
      return verdict(isTarget(table, row, who) ? 'shot' : 'spared', {
        shot: { text: msg('{name} takes 1 damage.', { name }) },
        spared,
      });
    }
    const options = optionsOf(table, turretDamage);
    const { wounds, forcesNoise = false } = lookUp(turretTable(careful, options), face) ?? {};
    return verdict(wounds === undefined ? 'unhurt' : face === 'hit' ? 'hit' : 'double', {
      unhurt: face === undefined ? spared : { text: msg('{name} is unhurt.', { name }) },
      hit: { text: msg('{name} takes {count, plural, one {# wound} other {# wounds}}.', { name, count: options.hit }) },
      double: {
        text: msg(
          '{name} takes {count, plural, one {# wound} other {# wounds}}' +
            '{forcesNoise, select, true {, and makes a noise roll in place of the careful move’s token} other {}}.',
          { name, count: options.double, forcesNoise },
        ),
      },
    });
  },
});

export default tracker(turretDamage, {
  shares: [turretBoard],
  deeds: [shot],
});
