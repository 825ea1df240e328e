import type { Choice, DecisionView, Offer, View } from '../../kernel/index.ts';

/** How a game is shown at a terminal. */
export interface Screen {
  readonly hasSecrets: boolean;
  draw(view: View): string;
  /** One line for a choice, with its cost and odds. */
  line(offer: Offer): string;
  /** Reads a typed value in the game's own shorthand. */
  typed?(line: string, decision: DecisionView): Choice | undefined;
}

const plain: Screen = {
  hasSecrets: true,
  draw: ({ world, markers }) => [JSON.stringify(world), ...markers.map(({ label }) => label)].join('\n'),
  line: ({ preview }) => preview.label,
};

const screens: Readonly<Record<string, Screen>> = {};

export function screenOf(game: string): Screen {
  return screens[game] ?? plain;
}
