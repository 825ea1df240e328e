import { pairedTeleporters } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

export default tracker(pairedTeleporters, {
  page: 'terrain',
  figure: drawFigure({
    caption: 'A leads only to A, and B only to B, in either direction.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '|Ta   .   .  Ta |',
      '+   +   +   +   +',
      '|Tb   .   .  Tb |',
      '+---+---+---+---+',
    ],
    arrows: ['A1 move D1', 'D2 move A2'],
  }),
});
