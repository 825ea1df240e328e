import { msg, term, type RulePrint, type Text } from '../../kernel/index.ts';
import { blank, type PickBlank } from '../language/blanks.ts';
import type { Setting } from '../language/dialect.ts';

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

export const colourBlank: PickBlank<Colour> = {
  isLook: true,
  ...blank.pick(
    msg('colour'),
    Object.fromEntries(Object.keys(COLOURS).map((name) => [name, term(name)])) as Record<Colour, Text>,
  ),
};

export const iconBlank = ({ icons }: Pick<Setting, 'icons'>): PickBlank => ({
  isLook: true,
  ...blank.pick(msg('picture'), icons),
});

/** The words for a `colour` and an optional `icon`. */
export const LOOK_SAYS = ', shown in {colour}{icon, select, none {} other { with the picture {icon}}}';

/** What a marker shows where it has no picture. */
export const initialOf = (name: string): string => ([...name][0] ?? '').toUpperCase().slice(0, 2);

/** The printed tokens of a counter, a mark or a status. */
export function tokensOf(
  name: string,
  colour: Colour,
  icon: string | undefined,
  copies = 12,
): NonNullable<RulePrint['tokens']>[number] {
  return {
    title: name,
    label: name,
    colour: COLOURS[colour],
    copies,
    ...(icon ? { icon } : { glyphs: initialOf(name) }),
  };
}
