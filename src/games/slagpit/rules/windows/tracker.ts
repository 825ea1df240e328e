import { windows } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { cover } from '../../../../companion/arena/cover.ts';

export default tracker(windows, {
  shares: [cover],
  modify: { covers: (covers) => [...covers, { value: 'window', label: 'A window beside the target' }] },
});
