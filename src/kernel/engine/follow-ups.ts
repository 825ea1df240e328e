import { equal } from '../data/json.ts';
import type { Choice, GameTypes, Seat } from '../parts/types.ts';
import type { Game } from './game.ts';

/**
 * The inputs for choices that a seat made ahead of being asked, such as the cards that pay for its move. Apply each
 * before taking the next. They end at the first that the game does not offer, and the seat is then asked as usual.
 */
export function* followUpInputs<T extends GameTypes>(
  game: Game<T>,
  seat: Seat,
  choices: readonly unknown[] = [],
): Generator<{ type: 'choose'; seat: Seat; decision: number; choice: Choice }> {
  for (const wanted of choices) {
    const decision = game.decisions.find((open) => open.seat === seat);
    const choice = decision?.choices?.find((offered) => equal(offered, wanted));
    if (!decision || !choice) return;
    yield { type: 'choose', seat, decision: decision.id, choice };
  }
}
