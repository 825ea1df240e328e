import { flagRecovery } from './rule.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(flagRecovery, { page: 'score' });
