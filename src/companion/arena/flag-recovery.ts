import { flagRecovery } from '../../games/slagpit/rules/flag-recovery.ts';
import { tracker, type Tracker } from '../table/tracker.ts';

export const flagRecoveryTracker: Tracker = tracker(flagRecovery, { page: 'score' });
