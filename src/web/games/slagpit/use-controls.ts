import { useMemo, useState } from 'react';
import type { Square } from '../../../games/slagpit/arena/index.ts';
import type { Choice, Seat } from '../../../kernel/index.ts';
import { actionsOf, handOf, isImmediate, isOnBoard, offersBySquare, type Tool } from './offers.ts';
import type { SlagpitView, BoutDecision, BoutOffer } from './types.ts';

interface Selection {
  /** The decision that it was made for. It lapses with it. */
  readonly decision?: number;
  readonly tool?: string;
  readonly square?: Square;
  /** Which of the square's offers. */
  readonly option?: number;
}

/** What the player is pointing at, and what can be done about it. */
export interface Controls {
  /** Whose cards are shown. */
  readonly seat: Seat;
  readonly hand: readonly Tool[];
  readonly actions: readonly Tool[];
  readonly tool: Tool | undefined;
  readonly marks: ReadonlyMap<Square, readonly BoutOffer[]>;
  /** The square that was tapped, or else the one under the mouse. */
  readonly square: Square | undefined;
  /** Whether `square` was tapped, so that another tap makes `offer`. */
  readonly picked: boolean;
  readonly options: readonly BoutOffer[];
  readonly offer: BoutOffer | undefined;
  readonly hover: (square: Square | undefined) => void;
  readonly pick: (square: Square, option?: number) => void;
  readonly tap: (square: Square) => void;
  readonly press: (tool: Tool) => void;
  readonly make: (offer: BoutOffer) => void;
  /** Lets go of the square, or else of the tool. */
  readonly cancel: () => void;
}

export function useControls(
  view: SlagpitView,
  decision: BoutDecision | undefined,
  choose: (choice: Choice) => void,
): Controls {
  const { world, viewer } = view;
  const seat = decision?.seat ?? (typeof viewer === 'number' ? viewer : world.turn.seat);
  const [stored, store] = useState<Selection>({});
  const [hovered, hover] = useState<Square>();
  const selection = stored.decision === decision?.id ? stored : {};
  const select = (next: Selection) => store({ ...next, decision: decision?.id });

  const { hand, actions } = useMemo(() => {
    const turn = decision?.kind === 'turn' ? decision : undefined;
    const hand = handOf(world, seat, turn);
    return { hand, actions: turn ? actionsOf(turn, hand) : [] };
  }, [world, seat, decision]);
  const tool = [...hand, ...actions].find(({ key }) => key === selection.tool);
  // A tool that can do nothing on the board is only being read, and leaves the board as it was.
  const aimed = tool?.offers.some(isOnBoard) ? tool : undefined;
  const marks = useMemo(
    () => (decision ? offersBySquare(world, decision, aimed) : new Map<Square, BoutOffer[]>()),
    [world, decision, aimed],
  );

  const square = selection.square ?? hovered;
  const options = square === undefined ? [] : (marks.get(square) ?? []);
  const offer = options[selection.option ?? 0];

  function make({ choice }: BoutOffer): void {
    store({});
    hover(undefined);
    choose(choice);
  }

  function pick(square: Square, option?: number): void {
    select({ tool: aimed?.key, square, option });
  }

  return {
    ...{ seat, hand, actions, tool, marks, square, options, offer, pick, make },
    picked: selection.square !== undefined,
    hover(square) {
      hover(square);
      // A square that was only being looked at gives way to the mouse; one with an offer waits for its answer.
      if (square !== undefined && square !== hovered && selection.square !== undefined && !offer)
        select({ tool: tool?.key });
    },
    tap(square) {
      if (square !== selection.square) pick(square);
      else if (offer) make(offer);
      else select({ tool: tool?.key });
    },
    press(pressed) {
      const [only] = pressed.offers;
      if (only && isImmediate(pressed)) make(only);
      else if (pressed === tool) select({});
      else
        select({
          tool: pressed.key,
          square: pressed.offers.find(({ preview }) => preview.at === selection.square)?.preview.at,
        });
    },
    cancel() {
      hover(undefined);
      select(selection.square === undefined ? {} : { tool: tool?.key });
    },
  };
}
