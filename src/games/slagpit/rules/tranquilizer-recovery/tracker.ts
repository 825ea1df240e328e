import { tranquilizerRecovery, recoveries } from './rule.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(tranquilizerRecovery, {
  referee: referee(tranquilizerRecovery, {
    title: 'What can healing restore?',
    fields: {
      healing: field.integer('Healing', 1, 1, 12),
      lostHealth: field.integer('Health lost', 0, 0, 20),
      lostSpeed: field.integer('Speed lost to the tranquilizer', 1, 0, 20),
    },
    answer({ healing, lostHealth, lostSpeed }) {
      const ways = recoveries(healing, lostHealth, lostSpeed).map(({ health, speed }) =>
        [health > 0 && `${health} health`, speed > 0 && `${speed} speed`].filter(Boolean).join(' and '),
      );
      return { text: ways.length > 0 ? `Regain ${ways.join(', or ')}.` : 'There is nothing to restore.' };
    },
  }),
});
