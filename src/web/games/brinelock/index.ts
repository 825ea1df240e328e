import type { Brinelock } from '../../../games/brinelock/types.ts';
import { msg } from '../../../kernel/index.ts';
import type { GameScreen } from '../screen.ts';
import { basicsOf, TOPIC_OF } from './basics.ts';
import { Board } from './board.tsx';
import { cuesOf, lengthOf } from './cues/cues.ts';
import { Picks } from './picks.tsx';
import { Result } from './result.tsx';
import { story } from './story.ts';

export const brinelockScreen: GameScreen<Brinelock> = {
  Board,
  Picks,
  Result,
  quickStart: { mode: 'co-op', seats: ['human', { name: 'Marlin', player: 'heuristic' }] },
  notForNewcomers: ['objective-hack-all', 'objective-hunter'],
  ladder: [
    ...['skull-tokens', 'loot-corpse', 'pick-up', 'turret-damage'],
    ...['deep-hack', 'kill-experience', 'taped-explosives', 'smartgun', 'booby-traps', 'found-traps', 'careful-drop'],
    ...['turret-melee', 'turret-repair', 'turret-siege', 'double-slimed', 'burning-slime', 'larva-retreat'],
    'item-limit',
  ],
  presets: [
    {
      title: msg('Hackers'),
      text: msg('Terminals to break into, and a reason to.'),
      rules: ['deep-hack', 'hack-stash', 'objective-hack-all'],
    },
    {
      title: msg('Big game'),
      text: msg('Better guns, bigger blasts, and skulls to show for them.'),
      rules: ['smartgun', 'taped-explosives', 'skull-tokens', 'kill-experience', 'objective-hunter'],
    },
    {
      title: msg('Hostile station'),
      text: msg('Traps, turrets and slime.'),
      rules: [
        'booby-traps',
        'found-traps',
        'turret-damage',
        'turret-repair',
        'turret-siege',
        'turret-melee',
        'turret-exemption',
        'double-slimed',
      ],
    },
  ],
  basics: basicsOf,
  topicOf: TOPIC_OF,
  curtain: (mode) => (mode === 'semi-co-op' ? 'usual' : mode === 'co-op' ? 'optional' : 'never'),
  beat: (events) => lengthOf(cuesOf(events)),
  story,
};
