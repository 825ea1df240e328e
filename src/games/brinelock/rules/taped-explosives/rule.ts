import { defineRule, type Rule } from '../../../../kernel/index.ts';
import { crewAction } from '../../base/action.ts';
import { useUp } from '../../base/effect-actions.ts';
import type { Hint } from '../../base/hint.ts';
import { countHeld, give, holds, newItem, show, spend } from '../../base/items.ts';
import { brinelock, type Brinelock } from '../../base/kit.ts';
import { itemOf } from '../../base/words.ts';
import type { ItemId } from '../../base/world.ts';
import type { ItemCard } from '../../content/schema.ts';
import { CREDIT } from '../credits.ts';

const TAPE = 'duct-tape';
const EXPLOSIVES: readonly ItemId[] = ['grenade', 'molotov'];

/** How many light items a bundle counts as. */
export const BUNDLE_BULK = 2;

/** The damage of a bundle of two cards. */
export const tapedDamage = (first: number, second: number): number => first + second + 1;

const bundleOf = (explosive: ItemId): ItemId => `taped-${explosive}s`;

function bundleCards(items: Readonly<Record<ItemId, ItemCard>>): [ItemId, ItemCard][] {
  return EXPLOSIVES.flatMap((id) => {
    const single = items[id];
    if (single?.effect?.kind !== 'blast') return [];
    const effect = { ...single.effect, damage: tapedDamage(single.effect.damage, single.effect.damage) };
    const text = `A blast of ${effect.damage} in this room or the next${effect.fire ? ', which starts a fire' : ''}.`;
    const title = `Taped ${single.title.toLowerCase()}s`;
    return [[bundleOf(id), { title, text, effect, bulk: BUNDLE_BULK, worth: 2 * single.worth }]];
  });
}

const tape = crewAction<{ type: 'tape'; explosive: ItemId }>({
  type: 'tape',
  label: 'Tape explosives',
  cost: 1,
  combat: true,
  offer: (game, seat) =>
    holds(game, seat, TAPE)
      ? EXPLOSIVES.filter((id) => countHeld(game, seat, id) >= 2).map((explosive) => ({ type: 'tape', explosive }))
      : [],
  declare: (game, seat, { explosive }) => show(game, seat, [TAPE, explosive, explosive]),
  describe: (game, _seat, { explosive }) => ({
    label: `Tape two ${explosive}s together`,
    item: TAPE,
    detail: itemOf(game, bundleOf(explosive)).text,
  }),
  perform(game, seat, { explosive }) {
    useUp(game, seat, TAPE);
    spend(game, seat, explosive);
    spend(game, seat, explosive);
    give(game, seat, [newItem(game, bundleOf(explosive))]);
  },
});

const HINTS: readonly Hint[] = [{ kind: 'do', choice: { type: 'tape' }, worth: 22 }];

export const tapedExplosives: Rule<Brinelock> = defineRule(brinelock, {
  id: 'taped-explosives',
  title: 'Taped explosives',
  text:
    'Duct tape joins two grenades, or two molotovs, into one bundle that counts as two light items. It deals what both ' +
    'would and 1 more: 5 for grenades, and 3 with a fire for molotovs.',
  credit: CREDIT,
  sourceHeading: 'Duct tape two grenades or molotovs',
  rulings: ['Taping is using an item, and spends the tape.', 'A bundle cannot be taped again, or used in a recipe.'],
  modify: { items: (items) => ({ ...items, ...Object.fromEntries(bundleCards(items)) }) },
  on: {
    itemUsed({ item }, { fire }) {
      if (EXPLOSIVES.some((explosive) => item === bundleOf(explosive))) fire();
    },
  },
  actions: [tape],
  hints: () => HINTS,
});
