import { oneWayTeleporters } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

export default tracker(oneWayTeleporters, {
  page: 'terrain',
  figure: drawFigure({
    caption: 'Entrance 1 sends to exit 1, and there is no way back. Only Red may use the red entrance 2.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '|I1   .   .  O1 |',
      '+   +   +   +   +',
      '|I2r  .   .  O2 |',
      '+---+---+---+---+',
    ],
    arrows: ['A1 move D1', 'A2 move D2'],
  }),
});
