import type { Choice, GameTypes, Language, Text, View, Worded } from '../../kernel/index.ts';

/** How a game is shown at a terminal. */
export interface Screen<T extends GameTypes = GameTypes> {
  /** Whether people who share the keyboard must not see each other's turns. */
  readonly hasSecrets: boolean;
  /** The view is already in the language. */
  draw(view: View<T>, language: Language): string;
  /** What follows a choice's label: its cost and odds. */
  details(preview: Worded<T['preview']>): (Text | false | undefined)[];
  /** Reads a typed value in the game's own shorthand. */
  typed?(line: string, language: Language): Choice | undefined;
}

/** A house rule's own screen. While it draws anything, that takes the place of the game's. */
export interface RuleScreen extends Pick<Screen, 'typed'> {
  draw(view: Pick<View, 'rules' | 'decisions'>, language: Language): string | undefined;
}

/** The parts that are there, with commas between. */
export const inLine = (language: Language, parts: readonly (Text | false | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? language.word(part) : [])).join(', ');
