import { flagTeleport } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(flagTeleport, { page: 'score' });
