import { objectiveHunter, skullsNeeded } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { crewSkulls } from '../skull-tokens/tracker.ts';

export default tracker(objectiveHunter, {
  readouts(table) {
    const [value, target] = [crewSkulls(table), skullsNeeded(table.mode, optionsOf(table, objectiveHunter))];
    return [
      {
        label: msg('Skulls earned'),
        text: msg('{value} of {target}{met, select, true {: met} other {}}', { value, target, met: value >= target }),
        progress: { value, target },
      },
    ];
  },
});
