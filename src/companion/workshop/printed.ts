// What a rule has only to be read or cut out.
import * as z from 'zod/mini';
import { msg } from '../../kernel/index.ts';
import { blank, colourBlank, COLOURS, RULE_LIMITS, tokensOf } from '../../workshop/index.ts';
import type { TextBlank, WholeBlank, Word } from '../../workshop/index.ts';
import { prose, word } from './bench.ts';

export const NOTE_LENGTH = 4000;

export const copies: WholeBlank = blank.whole(msg('copies'), 1, 24, 1);
export const cardText: TextBlank = blank.text(msg('text'), 300, 'Something happens.');

export const NOTE: Word = word({
  id: 'note',
  called: msg('Write the rule in your own words'),
  kind: 'clause',
  says: '{text}',
  blanks: { text: prose(NOTE_LENGTH, 'Agree on it at the table.') },
  make: () => undefined,
});

const notesSchema = z.object({ clauses: z.array(z.object({ word: z.literal('note') })) });

export const isOnlyText = (rule: unknown): boolean => notesSchema.safeParse(rule).success;

export const PRINTED: readonly Word[] = [
  word({
    id: 'printed-card',
    called: msg('A card to print'),
    kind: 'clause',
    says: 'Print {copies} × the card “{title}”, in {colour}: {text}',
    blanks: { copies, title: blank.text(msg('title'), 40, 'Joker'), colour: colourBlank, text: cardText },
    make({ copies, title, colour, text }, { parts }) {
      parts.print.cards.push({ title, tag: parts.data.title, colour: COLOURS[colour], copies, text });
    },
  }),
  word({
    id: 'printed-token',
    called: msg('A token to print'),
    kind: 'clause',
    says: 'Print {copies} × the token “{name}”, in {colour}.',
    blanks: { copies, name: blank.text(msg('name'), RULE_LIMITS.name, 'Dealer'), colour: colourBlank },
    make: ({ copies, name, colour }, { parts }) =>
      void parts.print.tokens.push(tokensOf(name, colour, undefined, copies)),
  }),
];
