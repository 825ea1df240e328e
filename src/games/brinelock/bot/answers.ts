import type { Judge } from '../../../bots/judge/judge.ts';
import { must, type BotTurn, type Choice } from '../../../kernel/index.ts';
import type { Brinelock } from '../base/kit.ts';
import { distance } from '../base/station.ts';
import { barter } from '../base/trade.ts';
import { cardOf } from '../base/words.ts';
import type { CardId, ItemId, RoomId } from '../base/world.ts';
import { CONTAMINATION } from '../content/cards.ts';
import { best } from './best.ts';
import { canRepair, dutiesOf } from './duties.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { hintedWorth, itemWorth } from './score.ts';
import { barterChoice } from './trading.ts';

type Answer = Choice & { readonly card?: CardId; readonly item?: ItemId; readonly room?: RoomId };

/** One dive in this many takes up an objective that a house rule offers. */
const SWAP_ONE_IN = 4;

/** Pays as suggested, but holds on to a repair while a malfunction is in the way. */
function pay(turn: BotTurn<Brinelock>, choices: readonly Answer[]): Choice {
  const [cheapest, next] = choices;
  if (cheapest?.card !== 'repair' || !next) return turn.decision.default;
  return dutiesOf(outlookOf(turn.imagine(), turn.decision.seat)).needsRepair ? next : cheapest;
}

/** Throws out contamination, and digs for a repair when it needs one. */
function discard(turn: BotTurn<Brinelock>, choices: readonly Answer[]): Choice {
  const contamination = choices.find(({ card }) => card === CONTAMINATION);
  if (contamination) return contamination;
  const outlook = outlookOf(turn.imagine(), turn.decision.seat);
  const isDigging = !canRepair(outlook) && dutiesOf(outlook).needsRepair;
  return (
    choices.find(({ card }) => card && (isDigging || cardOf(outlook.game, card).worth < 3)) ?? turn.decision.default
  );
}

function worthOf(outlook: Outlook, choice: Answer): number {
  const { game, me, holder, goals } = outlook;
  switch (choice.type) {
    case 'keep':
    case 'take':
      return itemWorth(outlook, must(choice.item));
    case 'drop':
      return -itemWorth(outlook, must(choice.item));
    case 'peek':
      return -distance(game, me.room, must(choice.room));
    case 'launch':
      return holder !== null && !goals.some(({ kind }) => kind === 'survivors') ? 1 : -1;
    default:
      return hintedWorth(outlook, choice);
  }
}

/** Answers any question but the turn's. What it knows nothing of goes by the rules' hints, and then by the judge. */
export function answer(turn: BotTurn<Brinelock>, judge: Judge<Brinelock>): Choice {
  const { decision, rng } = turn;
  const { kind, choices, seat } = decision;
  if (!choices) return judge.answers(turn.imagine(), turn)[0]?.choice ?? decision.default;
  if (choices.length === 1 || kind === 'press') return decision.default;
  if (kind === 'pay') return pay(turn, choices);
  if (kind === 'discard') return discard(turn, choices);
  if (kind === barter.kind) return barterChoice(outlookOf(turn.imagine(), seat), decision);
  if (kind === 'swap-objective') return rng.int(SWAP_ONE_IN) === 0 ? rng.pick(choices.slice(1)) : decision.default;
  const game = turn.imagine();
  const outlook = outlookOf(game, seat);
  const isHinted = choices.some((choice) => hintedWorth(outlook, choice) > 0);
  const judged = isHinted ? undefined : judge.answers(game, turn)[0];
  return judged?.choice ?? must(best([decision.default, ...choices], (choice) => worthOf(outlook, choice)));
}
