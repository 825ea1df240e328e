import type { Mode as GameMode } from '../../../kernel/index.ts';
import { MAX_FIGHTERS, MIN_FIGHTERS } from '../arena/index.ts';

const seats = { min: MIN_FIGHTERS, max: MAX_FIGHTERS, default: 4 };

export const GAME_MODES: readonly [GameMode, ...GameMode[]] = [
  {
    id: 'free-for-all',
    title: 'Free for all',
    text: 'Everyone against everyone, in a race for frags.',
    seats,
  },
  { id: 'teams', title: 'Teams', text: 'Two to four teams, in a race for frags.', seats },
  { id: 'domination', title: 'Domination', text: 'Teams score by holding the control points.', seats },
  {
    id: 'capture-the-flag',
    title: 'Capture the flag',
    text: 'Two teams. Steal their flag and run it home, without losing your own.',
    seats,
  },
];
