import { conveyors, beltSquares } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

const WAYS = field.pick('Direction', { with: 'With the arrow', against: 'Against it' });

export default tracker(conveyors, {
  referee: referee(conveyors, {
    title: 'How far along a belt?',
    fields: {
      points: field.integer('Movement points', 3, 1, 99),
      way: WAYS,
    },
    answer({ points, way }, options) {
      const squares = beltSquares(points, way, options);
      const spare = way === 'against' ? points - squares * options.againstCost : 0;
      return {
        text: msg(
          '{count, plural, one {# square} other {# squares}} along a straight belt' +
            '{spare, plural, =0 {} one {, with # point left} other {, with # points left}}.',
          { count: squares, spare },
        ),
      };
    },
  }),
});
