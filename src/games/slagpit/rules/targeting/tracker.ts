import { targeting, reachOf } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(targeting, {
  referee: referee(targeting, {
    title: 'Is it within reach?',
    fields: {
      dice: field.integer('Accuracy dice, with any that the weapon adds', 2, 0, 20),
      distance: field.integer('Distance', 6, 0, 199),
      alwaysHits: field.flag('The weapon always hits'),
    },
    answer({ dice, distance, alwaysHits }) {
      if (alwaysHits) return { text: msg('A legal target: the weapon’s own rule comes first.') };
      const reach = reachOf(dice);
      return {
        text: msg(
          '{legal, select, true {A legal target} other {No legal target}}: ' +
            'the reach is {count, plural, one {# square} other {# squares}}.',
          { legal: distance <= reach, count: reach },
        ),
      };
    },
  }),
});
