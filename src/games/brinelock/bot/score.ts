import { must, type Choice } from '../../../kernel/index.ts';
import { costOf, itemUsedBy, traitsOf } from '../base/action.ts';
import type { Aim } from '../base/effects/handler.ts';
import { canBoard } from '../base/ending.ts';
import { contaminationInHand } from '../base/harm.ts';
import { WOUND, type Pattern } from '../base/hint.ts';
import { holds, isHeavy } from '../base/items.ts';
import { isUnseen } from '../base/scouting.ts';
import { crewIn, crewOf, exitsOf, findIntruder, roomAt } from '../base/station.ts';
import { itemOf } from '../base/words.ts';
import type { CardId, ItemId } from '../base/world.ts';
import type { Effect } from '../content/schema.ts';
import { attackWorth, bearsGrudge, blastWorth } from './combat.ts';
import { specimensWanted } from './duties.ts';
import { moveWorth } from './moves.ts';
import { CARD, exposure, turretWounds, type Outlook } from './outlook.ts';
import type { Plan } from './plan.ts';
import { threatOf } from './routes.ts';
import { giftFor } from './trading.ts';

type Fields = Readonly<Record<string, unknown>>;
type Option = Choice & Aim & { readonly card?: CardId };

/** A choice that does no good is not made, however many cards are going spare. */
const POINTLESS = -1000;
/** A gain that is no more than this is taken for noise. */
const TRIFLE = 3;

function fits(choice: Choice, pattern: Pattern): boolean {
  if (typeof pattern === 'string') return choice.type === pattern;
  for (const field in pattern) if ((choice as Choice & Fields)[field] !== pattern[field]) return false;
  return true;
}

/** The most that any rule's hint without a room makes a choice worth. */
export function hintedWorth({ hints }: Outlook, choice: Choice): number {
  let worth = 0;
  for (const hint of hints) {
    if (hint.type === 'choice' && hint.worth > worth && fits(choice, hint.choice)) worth = hint.worth;
  }
  return worth;
}

export function itemWorth(outlook: Outlook, item: ItemId): number {
  let worth = itemOf(outlook.game, item).worth;
  if (item === 'specimen' && Object.values(specimensWanted(outlook)).some(Boolean)) worth += 100;
  for (const hint of outlook.hints) if (hint.type === 'item' && hint.item === item) worth += hint.worth;
  return worth;
}

/** Whether help for this crew member is help for the seat. */
const careFor = ({ seat, holder }: Outlook, other = seat): number => Number(other === seat || holder === null);

function turretWorth(outlook: Outlook, { room = 0, status }: Aim): number {
  const { game, seat, holder } = outlook;
  const victims = crewIn(game, room);
  const wanted =
    holder !== null && victims.some((other) => bearsGrudge(outlook, other)) && !victims.includes(seat)
      ? 'red'
      : 'yellow';
  const now = roomAt(game, room).turret?.status;
  const isSpared = now === 'red' && turretWounds(outlook, room, false) === 0;
  if (status !== wanted || now === wanted || isSpared) return 0;
  return now === 'green' && wanted === 'yellow' ? 9 : 22;
}

function effectWorth(outlook: Outlook, plan: Plan, effect: Effect, aim: Aim): number {
  const { game, seat, me, cards, wound } = outlook;
  const { room = me.room } = aim;
  switch (effect.kind) {
    case 'attack':
      return attackWorth(outlook, plan, effect, aim);
    case 'blast':
      return blastWorth(outlook, plan, effect, room);
    case 'repel': {
      const intruder = findIntruder(game, aim.intruder);
      return intruder && (cards < 2 || !plan.duties.quarry.has(intruder.kind)) ? 8 + threatOf(outlook, intruder) : 0;
    }
    case 'search':
      return Math.max(6, 24 - 2.5 * me.items.length) + effect.extra;
    case 'requisition':
      return 17;
    case 'craft':
      return 26;
    case 'take':
      return effect.item === 'rebreather' && !holds(game, seat, effect.item) ? 24 : 0;
    case 'peek':
      return 9 * effect.rooms;
    case 'fly':
      return 9 * (Number(isUnseen(game, seat, room)) + Number(isUnseen(game, seat, aim.via ?? me.room)));
    case 'lure':
      return plan.hunting && cards <= 2 && exitsOf(game, me.room).includes(room) && roomAt(game, room).noise < 4
        ? 10 + roomAt(game, room).noise
        : 0;
    case 'hush':
      return room === plan.step && room !== me.room && !plan.hunting ? 6 * roomAt(game, room).noise : 0;
    case 'repair':
      return aim.job === 'malfunction' ? 9 : 0;
    case 'extinguish':
      return room === me.room ? 20 : 12;
    case 'set-turret':
      return turretWorth(outlook, aim);
    case 'pump':
      return 26 * Math.min(effect.amount ?? 0, game.world.gauge);
    case 'reload':
      return me.items.some(({ id, ammo }) => id === aim.weapon && ammo < 2) ? 10 + 4 * effect.ammo : 0;
    case 'heal': {
      const { wounds } = crewOf(game, aim.seat ?? seat);
      return careFor(outlook, aim.seat) * Math.min(wounds, effect.wounds) * (wounds >= 3 ? wound + CARD : WOUND);
    }
    case 'cure':
      return (
        careFor(outlook, aim.seat) *
        (crewOf(game, aim.seat ?? seat).wounds + effect.wounds < game.content.numbers.fatalWound ? 150 : 0)
      );
    case 'wash':
      return (effect.slime && me.slimed ? 26 : 0) - (effect.scan ? 20 * contaminationInHand(game, seat) : 0);
    case 'draw':
      return cards <= 3 ? 6 + CARD * (effect.cards + 1) : 0;
    default:
      return 0;
  }
}

function errandWorth({ me }: Outlook, { errands }: Plan, choice: Choice): number {
  let most = 0;
  for (const { room, worth, choice: pattern } of errands) {
    const isInReach = room === me.room || (typeof pattern === 'object' && 'room' in pattern);
    if (pattern && worth > most && isInReach && fits(choice, pattern)) most = worth;
  }
  return most;
}

function pickUpWorth(outlook: Outlook, item: ItemId): number {
  const { game, me } = outlook;
  const hasHand = me.items.filter((held) => isHeavy(game, held)).length < game.content.numbers.heavyItems;
  return hasHand && itemOf(game, item).weapon ? itemWorth(outlook, item) / 2 : 0;
}

/** What using up a card or an item forgoes. A repair is saved while a malfunction is in the way. */
function sacrifice({ game }: Outlook, { duties, task }: Plan, choice: Option): number {
  if (choice.card) return CARD - 2;
  const item = itemUsedBy(game, choice);
  if (task?.type === 'give' && task.item === item) return -POINTLESS;
  const used = item === undefined ? undefined : itemOf(game, item);
  if (!used || used.reusable) return 0;
  return used.worth * (used.effect?.kind === 'repair' && duties.needsRepair ? 2 : 0.4);
}

function outlay(outlook: Outlook, plan: Plan, choice: Option): { price: number; cardsLeft: number } {
  const cost = costOf(outlook.game, outlook.seat, choice);
  return {
    price: CARD * cost + sacrifice(outlook, plan, choice),
    cardsLeft: outlook.cards - cost - Number(choice.card !== undefined),
  };
}

/** What a choice that the judge has weighed does for the seat, before the cards that the judge saw it pay. */
function judgedWorth({ game, seat }: Outlook, choice: Option, gain: number | undefined): number {
  const worth = gain === undefined ? 0 : gain + CARD * costOf(game, seat, choice);
  return worth > TRIFLE ? worth : 0;
}

/** What a choice that is none of the content's effects is worth. */
function plainWorth(outlook: Outlook, plan: Plan, choice: Option, gain: number | undefined): number {
  if (choice.type === 'trade') return giftFor(outlook, must(choice.seat))?.worth ?? 0;
  if (choice.type !== 'pick-up') return judgedWorth(outlook, choice, gain);
  return plan.leaving && canBoard(outlook.game) ? 0 : pickUpWorth(outlook, must(choice.item));
}

/** What a choice of a turn is worth to the seat. `gain` is what the judge makes of it, if it was tried. */
export function score(outlook: Outlook, plan: Plan, choice: Option, gain?: number): number {
  const { game, seat, me, cards } = outlook;
  // Cards that are left at a pass are wasted, so the last of them are as good as free.
  if (choice.type === 'pass') return -CARD * Math.min(cards, 2) - plan.staying;
  if (choice.type === 'drop') return POINTLESS;
  const traits = traitsOf(game, choice);
  const effect = traits.effect?.(game, seat, choice);
  if (effect?.kind === 'move') {
    if (choice.room !== plan.step && !plan.hunting && plan.staying === 0) return POINTLESS;
    const { price, cardsLeft } = outlay(outlook, plan, choice);
    return moveWorth(outlook, plan, effect, choice.room ?? me.room, cardsLeft) - price;
  }
  const own = effect ? effectWorth(outlook, plan, effect, choice) : plainWorth(outlook, plan, choice, gain);
  const worth = Math.max(own, errandWorth(outlook, plan, choice), hintedWorth(outlook, choice));
  if (worth <= 0) return POINTLESS;
  const { price, cardsLeft } = outlay(outlook, plan, choice);
  if (cardsLeft > 1 || effect?.kind === 'board' || effect?.kind === 'repel') return worth - price;
  // With no card left it must stay where it is, and with one it cannot leave carefully.
  return worth - price - (cardsLeft === 0 ? plan.staying : exposure(outlook, me.room) / 2);
}
