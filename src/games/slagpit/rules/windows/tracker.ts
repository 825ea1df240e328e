import { windows } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { cover } from '../../../../companion/arena/cover.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

export default tracker(windows, {
  page: 'terrain',
  shares: [cover],
  figure: drawFigure({
    caption: 'Red can shoot through the window, and Blue has cover behind it. Nobody walks through one.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '| .   .   . : . |',
      '+   +   +   +   +',
      '| .   .   . : . |',
      '+---+---+---+---+',
    ],
    red: 'A1',
    blue: 'D1',
    arrows: ['A1 shot D1', 'A2 move D2 stopped'],
  }),
  modify: { covers: (covers) => [...covers, { value: 'window', label: 'A window beside the target' }] },
});
