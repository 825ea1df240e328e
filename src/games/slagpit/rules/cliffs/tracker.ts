import { cliffs } from './rule.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

export default tracker(cliffs, {
  page: 'terrain',
  figure: drawFigure({
    caption: 'Red steps over the cliff edge, and Blue is pushed into the pit. Both are fragged.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '| .   . ! .   . |',
      '+   +   +   +   +',
      '| .   .   .   X |',
      '+---+---+---+---+',
    ],
    red: 'A1',
    blue: 'B2',
    arrows: ['A1 move C1', 'B2 move D2'],
  }),

  referee: referee(cliffs, {
    title: 'What does a fall cost?',
    fields: { pushed: field.flag('Someone pushed them') },
    answer({ pushed }, { fallPenalty }) {
      const score = fallPenalty && !pushed ? 'It counts as a self-frag.' : 'Nobody scores.';
      return { text: `They are fragged, and leave nothing behind. ${score}` };
    },
  }),
});
