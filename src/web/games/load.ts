import { findName, must, type GameDefinition } from '../../kernel/index.ts';
import { loadGame } from '../app/registry.ts';
import { GAMES } from './index.ts';
import type { GameScreen } from './screen.ts';

/** A game with its screen. */
export interface Playable {
  readonly definition: GameDefinition;
  readonly screen: GameScreen;
}

export async function loadPlayable(name: string): Promise<Playable> {
  const id = findName(
    'game',
    name,
    GAMES.map((game) => game.id),
  );
  const [definition, screen] = await Promise.all([
    loadGame(id),
    must(GAMES.find((game) => game.id === id)).loadScreen(),
  ]);
  return { definition, screen };
}
