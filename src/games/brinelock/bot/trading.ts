// What a bot gives away, and what it takes for it.
import { must, sum, type Choice, type Decision, type Seat } from '../../../kernel/index.ts';
import { askedOf } from '../base/favours.ts';
import { isHeavy } from '../base/items.ts';
import { crewOf } from '../base/station.ts';
import { onOffer, ownFirst, type Trade } from '../base/trade.ts';
import { itemOf } from '../base/words.ts';
import type { Crew, Item, ItemId } from '../base/world.ts';
import { best } from './best.ts';
import type { Outlook } from './outlook.ts';

interface Gift {
  readonly item: ItemId;
  readonly worth: number;
}

/** A bot whose offer was turned down makes no other unasked for so many rounds. */
const SULK = 3;
const ASKED_FOR = 200;

const ammoOf = ({ items }: Crew): number => sum(items.map(({ ammo }) => ammo));

/** How much more an item would do for another than for its holder, going by what anyone can see of the other. */
function benefit({ game, me }: Outlook, other: Crew, item: Item): number {
  const { effect, weapon } = itemOf(game, item.id);
  const isUnarmed = ammoOf(other) === 0;
  if (weapon) {
    const hasHand = other.items.filter((held) => isHeavy(game, held)).length < game.content.numbers.heavyItems;
    return isUnarmed && hasHand && item.ammo > 0 && ammoOf(me) > item.ammo ? 26 : 0;
  }
  switch (effect?.kind) {
    case 'cure':
      return !effect.others && other.larva > 0 && me.larva === 0 ? 120 : 0;
    case 'reload':
      return isUnarmed && ammoOf(me) > 1 && other.items.some(({ id }) => itemOf(game, id).weapon) ? 28 : 0;
    case 'wash':
      return effect.slime && other.slimed && !me.slimed ? 20 : 0;
    default:
      return 0;
  }
}

/** The item that the seat was asked for by another, or else the one that it would do most good to hand them. */
export function giftFor(outlook: Outlook, other: Seat): Gift | undefined {
  const { game, seat, me, holder } = outlook;
  const asked = askedOf(game, seat);
  if (asked?.by === other && asked.task.type === 'give') return { item: asked.task.item, worth: ASKED_FOR };
  const isSulking = game.seat(other).player === 'human' && game.world.round < (me.rebuffed ?? -SULK) + SULK;
  if (holder !== null || isSulking) return undefined;
  const gifts = me.items.map((item) => ({ item: item.id, worth: benefit(outlook, crewOf(game, other), item) }));
  return best(gifts, ({ worth }) => worth, 0);
}

/** The dearest light item that the seat can give a rival for these, and still gain. */
function paymentFor({ game, me }: Outlook, price: number): ItemId | undefined {
  const light = me.items.filter((item) => !isHeavy(game, item) && itemOf(game, item.id).worth < price);
  return best(light, ({ id }) => itemOf(game, id).worth)?.id;
}

/** A bot puts at most one item into a trade: a gift for its own side, or a rival's payment. */
export function barterChoice(outlook: Outlook, { fields, choices = [] }: Decision): Choice {
  const { game, holder } = outlook;
  const trade = fields as unknown as Trade;
  const [own, other] = ownFirst(trade);
  const price = trade.stage === 'offer' ? 0 : sum(onOffer(game, other).map(({ id }) => itemOf(game, id).worth));
  const item = holder === null ? giftFor(outlook, other.seat)?.item : paymentFor(outlook, price);
  const offer = own.offered.length === 0 && choices.find((choice) => 'item' in choice && choice.item === item);
  const type = own.offered.length + other.offered.length > 0 ? 'agree' : 'refuse';
  return offer || must(choices.find((choice) => choice.type === type));
}
