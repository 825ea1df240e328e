import { equal } from '../data/json.ts';
import type { Choice, GameTypes, Seat } from '../parts/types.ts';
import type { Game } from './game.ts';
import type { Input } from './input.ts';

/** What a person can ask of the host of a game. Timeouts and changes of name are the host's to record. */
export type SeatInput =
  | Exclude<Input, { type: 'timeout' | 'choose' | 'rename' }>
  /** `followUps` go with the choice, as its payment does, and are taken in the same step. */
  | (Extract<Input, { type: 'choose' }> & { readonly followUps?: readonly unknown[] })
  /** Answers whatever decision is open. It is for a table, where anyone's tap closes everyone's decision. */
  | { readonly type: 'tap'; readonly seat: Seat; readonly choice: unknown };

/** The inputs that a request comes to. Apply each before taking the next, and stop at a refusal. */
export function* inputsOf<T extends GameTypes>(game: Game<T>, request: SeatInput): Generator<Input> {
  const { seat } = request;
  if (request.type === 'tap') {
    const decision = game.decisions.find((open) => open.seat === seat)?.id ?? -1;
    yield { type: 'choose', seat, decision, choice: request.choice };
  } else if (request.type === 'choose') {
    const { followUps, ...input } = request;
    yield input;
    yield* followUpInputs(game, seat, followUps);
  } else yield request;
}

/**
 * The inputs for choices that a seat made ahead of being asked, such as the cards that pay for its move. Apply each
 * before taking the next. They end at the first that the game does not offer, and the seat is then asked as usual.
 */
export function* followUpInputs<T extends GameTypes>(
  game: Game<T>,
  seat: Seat,
  choices: readonly unknown[] = [],
): Generator<Extract<Input, { type: 'choose' }> & { choice: Choice }> {
  for (const wanted of choices) {
    const decision = game.decisions.find((open) => open.seat === seat);
    const choice = decision?.choices?.find((offered) => equal(offered, wanted));
    if (!decision || !choice) return;
    yield { type: 'choose', seat, decision: decision.id, choice, followUp: true };
  }
}
