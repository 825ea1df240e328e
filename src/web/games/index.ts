import { lazy, type ComponentType } from 'react';
import { anyScreen, type GameScreen } from './screen.ts';

/** What the front page knows of a game without loading it. */
export interface GameCard {
  /** Its id in the registry, and the name of its theme in ui/themes.css. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** A few words each, such as "2 to 8 fighters". */
  readonly facts: readonly string[];
  /** A lazily loaded picture that fills a box of about 2:1. It imports art only, never the game. */
  readonly Cover: ComponentType;
  readonly loadScreen: () => Promise<GameScreen>;
}

export const GAMES: readonly GameCard[] = [
  {
    id: 'slagpit',
    title: 'Slagpit',
    text: 'An arena shooter in a working foundry. Raid the crates, ride the belts, and mind the pour.',
    facts: ['2 to 8 fighters', '15 to 30 minutes', '20 house rules'],
    Cover: lazy(async () => ({ default: (await import('./slagpit/cover.tsx')).Cover })),
    loadScreen: async () => anyScreen((await import('./slagpit/index.ts')).slagpitScreen),
  },
];
