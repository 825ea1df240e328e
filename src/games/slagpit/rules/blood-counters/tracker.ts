import { bloodCounters, isOverkill, overkillWounds } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(bloodCounters, {
  referee: referee(bloodCounters, {
    title: 'Is it overkill?',
    fields: {
      health: field.integer('The victim’s printed health', 2, 1, 20),
      wounds: field.integer('Wounds, before armour and with bonus wounds', 4, 1, 199),
    },
    answer: ({ health, wounds }, options) => ({
      text: isOverkill(wounds, health, options)
        ? msg('Overkill: no blood counter is left. All else drops as usual.')
        : msg('A blood counter is left. Overkill takes {count} wounds.', { count: overkillWounds(health, options) }),
    }),
  }),
});
