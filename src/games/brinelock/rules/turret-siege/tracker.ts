import { ON_A_HIT } from '../../base/dice.ts';
import { turretSiege, siegeDice } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { rowDeed, verdict } from '../../../../companion/table/deed.ts';
import { field, type Values } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { destroyTurret, isStanding, turretBoard, turrets } from '../../../../companion/survival/turrets.ts';

const siege = rowDeed(turrets, 'turret-siege', {
  label: 'Siege',
  when: isStanding,
  fields: { intruders: field.integer('Intruders in its room', 1, 1, 12) },
  // With one roll for the room, their number is no question.
  preset: ({ table }): Values => (optionsOf(table, turretSiege).rolls === 'per-room' ? { intruders: 1 } : {}),
  dice: ({ table, intruders }) =>
    attackRoll(msg('the attack on the turret'), undefined, siegeDice(intruders, optionsOf(table, turretSiege))),
  judge: ({ table, row }, faces) =>
    verdict(faces.some((face) => lookUp(ON_A_HIT, face)) ? 'falls' : 'holds', {
      falls: {
        text: msg('{turret} is destroyed.', { turret: turrets.name(table, row) }),
        then: [destroyTurret({ row: row.id })],
      },
      holds: { text: msg('{turret} holds.', { turret: turrets.name(table, row) }) },
    }),
});

export default tracker(turretSiege, {
  shares: [turretBoard],
  deeds: [siege],
});
