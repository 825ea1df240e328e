import { flagTeleport } from '../../games/slagpit/rules/flag-teleport.ts';
import { tracker, type Tracker } from '../table/tracker.ts';

export const flagTeleportTracker: Tracker = tracker(flagTeleport, { page: 'score' });
