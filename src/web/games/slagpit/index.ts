import { arenaFromCode } from '../../../games/slagpit/arena/index.ts';
import { isArenaId } from '../../../games/slagpit/arenas/index.ts';
import type { GameScreen } from '../screen.ts';
import { basicsOf, TOPIC_OF } from './basics.ts';
import { Board } from './board.tsx';
import { Preferences } from './preferences.tsx';
import { PRESETS } from './presets.ts';
import { Result } from './result.tsx';
import { cautions } from './setup/cautions.ts';
import { Picks } from './setup/picks.tsx';
import { Settings } from './setup/settings.tsx';
import { beat } from './show/cues.ts';
import { story } from './story.ts';
import type { Slagpit } from './types.ts';

export const slagpitScreen: GameScreen<Slagpit> = {
  Board,
  Settings,
  Picks,
  Preferences,
  Result,
  quickStart: {
    mode: 'free-for-all',
    rules: 'all',
    seats: [
      { player: 'human', picks: { frame: 'puddler' } },
      ...['Clinker', 'Dross', 'Tuyere'].map((name) => ({ name, player: 'heuristic' as const })),
    ],
  },
  ladder: [
    ...['conveyors', 'cliffs', 'blowback', 'windows'],
    ...['lasers', 'field-weapons', 'paired-teleporters', 'blood-counters', 'non-reloadable', 'targeting'],
    ...['solid-walls', 'tranquilizer-recovery'],
  ],
  settingsFromLink(query) {
    const map = query.get('map');
    return map === null ? {} : { map: isArenaId(map) ? map : arenaFromCode(map) };
  },
  cautions,
  presets: PRESETS,
  basics: basicsOf,
  topicOf: TOPIC_OF,
  curtain: () => 'never',
  beat,
  story,
};
