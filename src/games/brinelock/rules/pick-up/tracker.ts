import { pickUp } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(pickUp, { page: 'items' });
