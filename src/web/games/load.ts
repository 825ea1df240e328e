import { findName, must, withOwnRules, type GameDefinition } from '../../kernel/index.ts';
import { loadWordedGame } from '../app/worded-games.ts';
import { GAMES } from './index.ts';
import type { GameScreen } from './screen.ts';

export const loadWordedGames = (): Promise<GameDefinition[]> => Promise.all(GAMES.map(({ id }) => loadWordedGame(id)));

/** A game with its screen. */
export interface Playable {
  readonly definition: GameDefinition;
  readonly screen: GameScreen;
}

/** `own` are the data rules of a game that has begun, which its definition then has too. */
export async function loadPlayable(name: string, own?: readonly unknown[]): Promise<Playable> {
  const id = findName(
    'game',
    name,
    GAMES.map((game) => game.id),
  );
  const [definition, screen] = await Promise.all([
    loadWordedGame(id),
    must(GAMES.find((game) => game.id === id)).loadScreen(),
  ]);
  return { definition: withOwnRules(definition, own), screen };
}
