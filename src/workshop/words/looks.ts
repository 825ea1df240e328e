import { msg, term, type Text } from '../../kernel/index.ts';
import { blank, type PickBlank } from '../language/blanks.ts';

/** The colours that an author may pick. Each reads on both boards and on paper. */
export const COLOURS = {
  amber: '#f0a830',
  red: '#e0523f',
  pink: '#e87bb5',
  violet: '#9d7be8',
  blue: '#4f9be8',
  teal: '#35b8ae',
  green: '#6dbb4a',
  grey: '#9aa3ad',
} as const;

export type Colour = keyof typeof COLOURS;

export const colourBlank: PickBlank<Colour> = blank.pick(
  msg('colour'),
  Object.fromEntries(Object.keys(COLOURS).map((name) => [name, term(name)])) as Record<Colour, Text>,
);

/** What a marker shows where it has no picture. */
export const initialOf = (name: string): string => ([...name][0] ?? '').toUpperCase().slice(0, 2);
