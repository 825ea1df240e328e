import { sideColour } from '../../../art/slagpit/index.ts';
import type { Story } from '../screen.ts';
import type { BoutEvent, SlagpitView } from './types.ts';
import { sideName } from './words.ts';

const WEIGHTS: Partial<Record<BoutEvent['type'], number>> = {
  fragged: 10,
  flag: 9,
  scored: 8,
  wounded: 7,
  fired: 6,
  'pour-began': 5,
  shoved: 4,
  cancelled: 4,
  struck: 3,
  'lever-pulled': 3,
  'crate-opened': 2,
  moved: 1,
  'set-off': 1,
};

export const story: Story = {
  weigh: ({ type }) => WEIGHTS[type as BoutEvent['type']] ?? 0,
  side(view: SlagpitView, [seat = 0]) {
    const side = view.world.fighters[seat]?.side ?? seat;
    return { name: sideName(view, side), colour: sideColour(side) };
  },
  befalls(event, seat, beside) {
    const { type, data } = event as BoutEvent;
    switch (type) {
      case 'fragged':
      case 'wounded':
      case 'struck':
      case 'cancelled':
        return data.seat === seat;
      case 'moved':
        return data.seat === seat && data.how === 'push';
      case 'shoved':
        return data.victim === seat;
      case 'fired':
        return (
          data.seat !== seat &&
          (beside as BoutEvent[]).some((each) => each.type === 'struck' && each.data.seat === seat)
        );
      default:
        return false;
    }
  },
};
