import { solidWalls } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

export default tracker(solidWalls, {
  page: 'terrain',
  figure: drawFigure({
    caption: 'A card that passes walls gets Red through the plain one. The solid wall stops Blue.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '| .   . | .   . |',
      '+   +   +   +   +',
      '| .   . # .   . |',
      '+---+---+---+---+',
    ],
    red: 'A1',
    blue: 'A2',
    arrows: ['A1 move D1', 'A2 move C2 stopped'],
  }),
});
