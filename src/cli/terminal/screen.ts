import type { Choice, GameTypes, View, Worded } from '../../kernel/index.ts';

/** How a game is shown at a terminal. */
export interface Screen<T extends GameTypes = GameTypes> {
  /** Whether people who share the keyboard must not see each other's turns. */
  readonly hasSecrets: boolean;
  draw(view: View<T>): string;
  /** What follows a choice's label: its cost and odds. */
  details(preview: Worded<T['preview']>): (string | false | undefined)[];
  /** Reads a typed value in the game's own shorthand. */
  typed?(line: string): Choice | undefined;
}

/** A house rule's own screen. While it draws anything, that takes the place of the game's. */
export interface RuleScreen extends Pick<Screen, 'typed'> {
  draw(view: Pick<View, 'rules' | 'decisions'>): string | undefined;
}

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** The parts that are there, with commas between. */
export const listed = (parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(', ');
