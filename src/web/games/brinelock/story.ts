import { suitColour } from '../../../art/brinelock/index.ts';
import type { DiveEvents } from '../../../games/brinelock/types.ts';
import { t } from '../../app/language.ts';
import type { Story } from '../screen.ts';
import { nameOf } from '../words.ts';

type Type = keyof DiveEvents;

/** The weightiest first. */
const NEWS: readonly Type[] = [
  ...(['station-lost', 'died', 'infested', 'bell-rose', 'flood', 'winch-freed', 'called', 'studied'] as const),
  ...(['wounded', 'intruder-attacked', 'turret-fired', 'intruder-killed', 'intruder-appeared', 'cured'] as const),
  ...(['boarded', 'contaminated', 'slimed', 'pumped', 'repaired', 'healed', 'traded', 'crafted', 'water'] as const),
  ...(['gained', 'intruder-damaged', 'turned-up', 'intruder-moved', 'searched', 'moved', 'passed'] as const),
];

const SUFFERED: readonly Type[] = [
  ...(['died', 'infested', 'wounded', 'intruder-attacked', 'turret-fired'] as const),
  ...(['contaminated', 'slimed', 'healed', 'cured'] as const),
];

export const story: Story = {
  weigh: ({ type }) => NEWS.toReversed().indexOf(type as Type) + 1,
  side: (view, [seat = 0, ...others]) => ({
    name: others.length > 0 ? t('The crew') : nameOf(view, seat),
    colour: suitColour(seat),
  }),
  befalls({ type, data }, seat) {
    const named = data as { seat?: unknown; partner?: unknown; pushed?: true };
    return named.partner === seat || (named.seat === seat && (SUFFERED.includes(type as Type) || 'pushed' in named));
  },
};
