import { must, type Choice, type Seat } from '../../../kernel/index.ts';
import { heldIn } from '../base/cards.ts';
import type { TurnChoice } from '../base/choices.ts';
import { fighterOf, gearOf, speedOf, strideOf } from '../base/fighters.ts';
import type { Hint } from '../base/hints.ts';
import type { Bout } from '../base/kit.ts';
import { gainsFor } from './worth.ts';

/** What rules' hints say of a type of choice: above 0 to take it, below 0 never to. */
export function adviceOn(hints: readonly Hint[], { type }: Choice): number {
  let worth = 0;
  for (const hint of hints) if (hint.type === 'choice' && hint.choice === type) worth += hint.worth;
  return worth;
}

/** Whether a choice costs next to nothing and is plainly good, so that it needs no weighing against the rest. */
export function isChore(game: Bout, seat: Seat, choice: TurnChoice, hints: readonly Hint[]): boolean {
  switch (choice.type) {
    case 'load':
      return true;
    case 'take':
      return gainsFor(game, seat)(must(game.world.loot[choice.loot])) > 0;
    case 'heal':
      return choice.health + choice.speed === gearOf(game, choice.card).amount;
    case 'refill':
      return heldIn(game, seat, choice.slot).ammo === 0;
    case 'reroll':
      return game.world.turn.points - strideOf(game, seat) < 3.5 * speedOf(fighterOf(game, seat));
    default:
      return adviceOn(hints, choice) > 0;
  }
}
