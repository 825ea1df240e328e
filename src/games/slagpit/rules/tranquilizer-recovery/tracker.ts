import { tranquilizerRecovery, recoveries } from './rule.ts';
import { listed, msg } from '../../../../kernel/index.ts';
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
        listed([
          ...(health > 0 ? [msg('{health} health', { health })] : []),
          ...(speed > 0 ? [msg('{speed} speed', { speed })] : []),
        ]),
      );
      if (ways.length === 0) return { text: msg('There is nothing to restore.') };
      const any = ways.reduce((one, other) => msg('{one}, or {other}', { one, other }));
      return { text: msg('Regain {any}.', { any }) };
    },
  }),
});
