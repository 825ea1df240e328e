import { english } from '../../kernel/index.ts';
import type { Blank, Kind } from './blanks.ts';
import type { Dialect } from './dialect.ts';
import { outlineOf } from './sentence.ts';

export interface WordEntry {
  readonly id: string;
  readonly kind: Kind;
  /** Its sentence, with each blank and what that takes: `heal <who: players> by <amount: number>`. */
  readonly says: string;
  readonly about: string;
  /** The roles that it supplies. */
  readonly gives: readonly string[];
}

const MOST_PICKS = 8;

function takes(blank: Blank): string {
  if (blank.type !== 'pick') return blank.type === 'term' ? blank.kind : blank.type;
  const picks = Object.keys(blank.values);
  if (picks.length === 0) return `name of a ${blank.declared?.join(' or ')}`;
  return [...picks.slice(0, MOST_PICKS), ...(picks.length > MOST_PICKS ? ['…'] : [])].join('|');
}

const gapFor = (name: string, blank: Blank): string =>
  `<${name}${blank.optional ? '?' : ''}: ${takes(blank)}${blank.many ? '[]' : ''}>`;

/** Every word of a game, for someone who writes a rule's file by hand. */
export function referenceOf({ words }: Dialect): WordEntry[] {
  return [...words.values()].map((word) => {
    const { id, kind, about = '', gives = [] } = word;
    return { id, kind, says: english(outlineOf(word, gapFor)), about: english(about), gives };
  });
}
