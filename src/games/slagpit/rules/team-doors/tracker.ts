import { teamDoors } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

export default tracker(teamDoors, {
  page: 'terrain',
  figure: drawFigure({
    caption: 'Red passes a red door. Blue would have to discard a red key card.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '| .   . r .   . |',
      '+   +   +   +   +',
      '| .   . r .   . |',
      '+---+---+---+---+',
    ],
    red: 'A1',
    blue: 'A2',
    arrows: ['A1 move D1', 'A2 move C2 stopped'],
  }),
});
