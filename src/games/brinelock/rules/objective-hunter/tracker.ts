import { objectiveHunter, skullsNeeded } from './rule.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { crewSkulls } from '../skull-tokens/tracker.ts';

export default tracker(objectiveHunter, {
  readouts(table) {
    const [value, target] = [crewSkulls(table), skullsNeeded(table.mode, optionsOf(table, objectiveHunter))];
    return [
      {
        label: 'Skulls earned',
        text: `${value} of ${target}${value >= target ? ': met' : ''}`,
        progress: { value, target },
      },
    ];
  },
});
