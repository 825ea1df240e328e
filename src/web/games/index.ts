import brinelockRules from '../../games/brinelock/rules/index.ts?count';
import slagpitRules from '../../games/slagpit/rules/index.ts?count';
import { phrase } from '../app/phrases.ts';
import brinelockCover from './brinelock/cover.tsx?cover';
import { anyScreen, type GameScreen } from './screen.ts';
import slagpitCover from './slagpit/cover.tsx?cover';

/** What the front page knows of a game without loading it. */
export interface GameCard {
  /** Its id in the registry, and the name of its theme in ui/themes.css. */
  readonly id: string;
  readonly title: string;
  readonly text: () => string;
  /** A few words each, such as "2 to 8 fighters". */
  readonly facts: () => readonly string[];
  /** The URL of its picture. */
  readonly cover: string;
  readonly loadScreen: () => Promise<GameScreen>;
}

export const GAMES: readonly GameCard[] = [
  {
    id: 'slagpit',
    title: 'Slagpit',
    text: () => phrase('An arena shooter in a working foundry. Raid the crates, ride the belts, and mind the pour.'),
    facts: () => [
      phrase('2 to 8 fighters'),
      phrase('15 to 30 minutes'),
      phrase('{count} house rules', { count: slagpitRules }),
    ],
    cover: slagpitCover,
    loadScreen: async () => anyScreen((await import('./slagpit/index.ts')).slagpitScreen),
  },
  {
    id: 'brinelock',
    title: 'Brinelock',
    text: () =>
      phrase('A deep-sea station is flooding, and something lives in it. Go down quietly, and get back to the bell.'),
    facts: () => [
      phrase('1 to 5 crew'),
      phrase('30 to 60 minutes'),
      phrase('{count} house rules', { count: brinelockRules }),
    ],
    cover: brinelockCover,
    loadScreen: async () => anyScreen((await import('./brinelock/index.ts')).brinelockScreen),
  },
];
