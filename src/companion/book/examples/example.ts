import type { Text } from '../../../kernel/index.ts';
import type { Filling, Term } from '../../../workshop/index.ts';

/** The fields of a book, with its texts in the reader's language. */
export type Example = (say: (text: Text) => string) => {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly about: string;
  readonly phases?: readonly string[];
  readonly rules: readonly {
    readonly id: string;
    readonly title: string;
    readonly options?: readonly Term[];
    readonly clauses: readonly Term[];
  }[];
};

export function change(how: 'raise' | 'lower', counter: string, amount: Filling, of: Filling = 'player'): Term {
  return { word: 'change-player-count', how, counter, of, amount };
}
