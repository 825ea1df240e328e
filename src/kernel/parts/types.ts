import type { Text } from '../text/message.ts';

/** Seats count from 0, in turn order. */
export type Seat = number;

/** Whose eyes a view is for: a seat's, a spectator's, or those of someone who may see every secret. */
export type Viewer = Seat | 'public' | 'all';

export const PLAYERS = ['human', 'random', 'heuristic', 'search'] as const;
export type Player = (typeof PLAYERS)[number];

/** An answer to a decision: plain data, told apart by its type. */
export interface Choice {
  readonly type: string;
}

/** What a player is told about a choice before making it. Each game adds its own places, costs and odds. */
export interface Preview<Words extends Text = string> {
  readonly label: Words;
}

/** The types that tell one game from another. A game declares an interface that extends this one. */
export interface GameTypes {
  /** Everything that changes in play, as plain JSON. Every secret lives here or in a rule's state. */
  world: object;
  /** The map, numbers and cards that a game begins with, as plain JSON. It is saved, and never changes. */
  content: object;
  /** Look-up tables worked out from the content and the rules. They are shared by clones, and never saved. */
  derived: unknown;
  /** For each modifier hook, the `value` that it changes and the `args` that it is told. */
  modifiers: object;
  /** For each trigger hook, what it is told. */
  triggers: object;
  /** What a viewer sees of the world. */
  view: object;
  preview: Preview<Text>;
  /** Where a marker can be put. */
  place: unknown;
  /** What a rule can tell the heuristic bot. */
  hint: unknown;
  /** What the game wants to know about each action, such as its cost. */
  traits: unknown;
  /** How a rule's scene describes a moment of play. */
  moment?: object;
}

export type Modifier<T extends GameTypes> = keyof T['modifiers'] & string;
export type Trigger<T extends GameTypes> = keyof T['triggers'] & string;
export type ValueOf<T extends GameTypes, M extends Modifier<T>> = T['modifiers'][M] extends { value: infer V }
  ? V
  : never;
export type ArgsOf<T extends GameTypes, M extends Modifier<T>> = T['modifiers'][M] extends { args: infer A }
  ? A
  : never;

/** Whether a viewer may see what belongs to these seats. */
export function sees(viewer: Viewer, audience: Seat | readonly Seat[]): boolean {
  if (typeof viewer !== 'number') return viewer === 'all';
  return typeof audience === 'number' ? audience === viewer : audience.includes(viewer);
}
