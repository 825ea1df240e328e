import { must, type Decision, type Rng } from '../../../kernel/index.ts';
import { heldIn } from '../base/cards.ts';
import type { OtherChoice } from '../base/choices.ts';
import { fighterOf } from '../base/fighters.ts';
import type { Bout } from '../base/kit.ts';
import { risksOf } from '../base/movement/describe.ts';
import { wayOfPush, type PushQuestion } from '../base/movement/push.ts';
import { jumpTo } from '../base/movement/way.ts';
import { Outlook } from './outlook.ts';
import type { Plan } from './plans.ts';
import { gainsFor, gearWorth, risksWorth, weaponWorth } from './worth.ts';

/** The questions beside the turn that the bot thinks about. For any other it takes the default. */
export const QUESTIONS: readonly string[] = ['spawn', 'keep', 'shed', 'push-direction'];

/** What each answer to one of those questions is worth. */
export function weighAnswers(game: Bout, { seat, kind, fields, choices = [] }: Decision, rng: Rng): Plan[] {
  const outlook = kind === 'spawn' ? new Outlook(game, seat, [], 0) : undefined;
  const worthOf = (choice: OtherChoice): number => {
    switch (choice.type) {
      case 'spawn': {
        const risk = risksWorth(game, seat, seat, risksOf(game, seat, jumpTo(choice.at, 'spawn')));
        return must(outlook).goingOn(choice.at, 2 * fighterOf(game, seat).build.speed) + risk + rng.fraction() / 10;
      }
      case 'keep':
        return gainsFor(game, seat)({ card: choice.card, ammo: game.derived.weapons[choice.card]?.ammo ?? null });
      case 'shed':
        return -(choice.slot === undefined
          ? gearWorth(game, choice.card)
          : weaponWorth(game, heldIn(game, seat, choice.slot)));
      case 'push': {
        const { seat: victim, squares } = (fields as PushQuestion).knockback;
        const way = wayOfPush(game, victim, choice.direction, squares);
        return (way ? risksWorth(game, seat, victim, risksOf(game, victim, way)) : 0) + rng.fraction() / 10;
      }
      case 'cancel':
        return 0;
    }
  };
  return choices.map((choice) => ({ choice, worth: worthOf(choice as OtherChoice) }));
}
