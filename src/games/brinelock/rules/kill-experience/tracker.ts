import { killExperience, extraDice, thresholdsFor } from './rule.ts';
import { msg, type Seat } from '../../../../kernel/index.ts';
import { deed, ruling } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { ownDice } from '../../../../companion/survival/attack-die.ts';
import { crewSkulls, skulls } from '../skull-tokens/tracker.ts';

const counting = (table: Table, who: Seat): number =>
  table.mode === 'co-op' ? crewSkulls(table) : skulls.row(table, who).skulls;
const extraFor = (table: Table, who: Seat): number =>
  extraDice(counting(table, who), table.mode, optionsOf(table, killExperience));

const experience = skulls.extend({
  columns: {},
  describe({ id }, table) {
    const extra = extraFor(table, id);
    const next = thresholdsFor(table.mode, optionsOf(table, killExperience))[extra];
    const earned = msg('{extra, plural, one {# extra die} other {# extra dice}}', { extra });
    if (next === undefined) return earned;
    const lacking = next - counting(table, id);
    return extra > 0
      ? msg('{earned}, {lacking} more for another', { earned, lacking })
      : msg('{lacking} more for an extra die', { lacking });
  },
});

const attack = deed('experienced-attack', {
  label: 'Attack an adult, breeder or queen',
  fields: { who: field.player('Who attacks?') },
  judge({ table, who }) {
    const aside = extraFor(table, who);
    return ruling(msg('{name} attacks. {roll}', { name: table.name(who), roll: ownDice(1 + aside, aside) }));
  },
});

export default tracker(killExperience, {
  ledgers: [experience],
  deeds: [attack],
  modify: { extraDice: (dice, { who }, { game }) => dice + extraFor(game, who) },
});
