import type { commonHooks, GameTypes, ModifiersOf, TriggersOf } from '../../kernel/index.ts';
import { wordMaker, type WordMaker } from '../language/word.ts';

/** What every game has. */
export interface AnyGame extends GameTypes {
  modifiers: ModifiersOf<typeof commonHooks>;
  triggers: TriggersOf<typeof commonHooks>;
}

export const word: WordMaker<AnyGame> = wordMaker();
