import type { BoardProps } from '../../screen.ts';
import { handOf, type Tool } from '../offers.ts';
import type { Show } from '../show/use-show.ts';
import type { Threats } from '../threats/use-threats.ts';
import type { BoutView, Slagpit } from '../types.ts';
import type { Controls } from '../use-controls.ts';

export interface DockProps extends BoardProps<Slagpit> {
  readonly show: Show;
  readonly controls: Controls;
  readonly threats: Threats | undefined;
}

/** The player's own things. While another's turn is being shown, or dice wait, they must not give away what comes of it. */
export function ownSide({ view, show, controls }: DockProps): {
  world: BoutView;
  hand: readonly Tool[];
  actions: readonly Tool[];
} {
  const { seat, hand, actions } = controls;
  const watching = show.hasDice || (show.playing !== undefined && show.world.turn.seat !== seat);
  return watching
    ? { world: show.world, hand: handOf(show.world, seat), actions: [] }
    : { world: view.world, hand, actions };
}

/** A press on a card or an action also skips the animation. */
export function pressOn({ show, controls }: DockProps, tool: Tool): void {
  show.skip();
  if (!show.hasDice) controls.press(tool);
}
