import brinelockRules from '../../games/brinelock/rules/index.ts?count';
import slagpitRules from '../../games/slagpit/rules/index.ts?count';
import brinelockCover from './brinelock/cover.tsx?cover';
import { anyScreen, type GameScreen } from './screen.ts';
import slagpitCover from './slagpit/cover.tsx?cover';

/** What the front page knows of a game without loading it. */
export interface GameCard {
  /** Its id in the registry, and the name of its theme in ui/themes.css. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** A few words each, such as "2 to 8 fighters". */
  readonly facts: readonly string[];
  /** The URL of its picture. */
  readonly cover: string;
  readonly loadScreen: () => Promise<GameScreen>;
}

export const GAMES: readonly GameCard[] = [
  {
    id: 'slagpit',
    title: 'Slagpit',
    text: 'An arena shooter in a working foundry. Raid the crates, ride the belts, and mind the pour.',
    facts: ['2 to 8 fighters', '15 to 30 minutes', `${slagpitRules} house rules`],
    cover: slagpitCover,
    loadScreen: async () => anyScreen((await import('./slagpit/index.ts')).slagpitScreen),
  },
  {
    id: 'brinelock',
    title: 'Brinelock',
    text: 'A deep-sea station is flooding, and something lives in it. Go down quietly, and get back to the bell.',
    facts: ['1 to 5 crew', '30 to 60 minutes', `${brinelockRules} house rules`],
    cover: brinelockCover,
    loadScreen: async () => anyScreen((await import('./brinelock/index.ts')).brinelockScreen),
  },
];
