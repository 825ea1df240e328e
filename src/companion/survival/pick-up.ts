import { pickUp } from '../../games/brinelock/rules/pick-up.ts';
import { tracker, type Tracker } from '../table/tracker.ts';

export const pickUpTracker: Tracker = tracker(pickUp, { page: 'items' });
