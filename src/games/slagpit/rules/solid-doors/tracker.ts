import { solidDoors } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

export default tracker(solidDoors, {
  page: 'terrain',
  figure: drawFigure({
    caption: 'Red walks through a solid door as through any other. It stops Blue’s shot, even one that passes walls.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '| .   . H .   . |',
      '+   +   +   +   +',
      '| .   . H .   . |',
      '+---+---+---+---+',
    ],
    red: 'A1',
    blue: 'A2',
    arrows: ['A1 move D1', 'A2 shot C2 stopped'],
  }),
});
