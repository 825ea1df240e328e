import { conveyors, beltSquares } from './rule.ts';
import { counted } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

const WAYS = field.pick('Direction', { with: 'With the arrow', against: 'Against it' });

export default tracker(conveyors, {
  page: 'referees',
  figure: drawFigure({
    caption: 'With the arrow, one point covers two squares. Against it, a square costs more.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '| >   >   >   > |',
      '+   +   +   +   +',
      '| >   >   >   > |',
      '+---+---+---+---+',
    ],
    red: 'A1',
    blue: 'D2',
    arrows: ['A1 move C1', 'D2 move C2'],
  }),

  referee: referee(conveyors, {
    title: 'How far along a belt?',
    fields: {
      points: field.integer('Movement points', 3, 1, 99),
      way: WAYS,
    },
    answer({ points, way }, options) {
      const squares = beltSquares(points, way, options);
      const spare = way === 'against' ? points - squares * options.againstCost : 0;
      const left = spare > 0 ? `, with ${counted(spare, 'point')} left` : '';
      return { text: `${counted(squares, 'square')} along a straight belt${left}.` };
    },
  }),
});
