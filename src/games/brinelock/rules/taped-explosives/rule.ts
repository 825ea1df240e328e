import { defineRule, msg, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  countHeld,
  giveCards,
  holds,
  itemOf,
  show,
  spend,
  useUp,
  type Brinelock,
  type Dive,
  type Hint,
  type ItemId,
  type ItemSpec,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { scene } from './scene.ts';

export interface TapedExplosivesOptions {
  cost: number;
  bonus: number;
  bulk: number;
}

const TAPE = 'duct-tape';
const EXPLOSIVES: readonly ItemId[] = ['grenade', 'molotov'];

/** The damage of a bundle of two cards that deal this much each. */
export const tapedDamage = (each: number, { bonus }: TapedExplosivesOptions): number => 2 * each + bonus;

const bundleOf = (explosive: ItemId): ItemId => `taped-${explosive}s`;

function bundleCards(items: Readonly<Record<ItemId, ItemSpec>>, options: TapedExplosivesOptions): [ItemId, ItemSpec][] {
  return EXPLOSIVES.flatMap((id) => {
    const single = items[id];
    if (single?.effect?.kind !== 'blast') return [];
    const effect = { ...single.effect, damage: tapedDamage(single.effect.damage, options) };
    const text = msg(
      'A blast of {damage} in this room or the next{fire, select, true {, which starts a fire} other {}}.',
      { damage: effect.damage, fire: effect.fire === true },
    );
    const title = `Taped ${single.title.toLowerCase()}s`;
    return [[bundleOf(id), { title, text, effect, bulk: options.bulk, worth: 2 * single.worth }]];
  });
}

const tape = brinelock.action<{ type: 'tape'; explosive: ItemId }>({
  type: 'tape',
  label: msg('Tape explosives'),
  traits: {
    cost: (game) => game.rule(tapedExplosives).options.cost,
    combat: true,
    declare: (game, seat, { explosive }) => show(game, seat, [TAPE, explosive, explosive]),
  },
  offer: (game, seat) =>
    holds(game, seat, TAPE)
      ? EXPLOSIVES.filter((id) => countHeld(game, seat, id) >= 2).map((explosive) => ({ type: 'tape', explosive }))
      : [],
  describe: (game, _seat, { explosive }) => ({
    label: msg('Tape two {explosive, select, grenade {grenades} other {molotovs}} together', { explosive }),
    item: TAPE,
    detail: itemOf(game, bundleOf(explosive)).text,
  }),
  perform(game, seat, { explosive }) {
    useUp(game, seat, TAPE);
    spend(game, seat, explosive);
    spend(game, seat, explosive);
    giveCards(game, seat, [bundleOf(explosive)]);
  },
});

/** A bot that has begun to collect a bundle looks out for the rest of it. */
function hintsFor(game: Dive, seat: Seat): Hint[] {
  const hints: Hint[] = [{ type: 'choice', choice: 'tape', worth: 22 }];
  const held = EXPLOSIVES.filter((id) => holds(game, seat, id));
  for (const item of held) hints.push({ type: 'item', item, worth: 6 });
  if (held.length > 0 && !holds(game, seat, TAPE)) hints.push({ type: 'item', item: TAPE, worth: 6 });
  return hints;
}

export const tapedExplosives: Rule<Brinelock, TapedExplosivesOptions> = defineRule(brinelock, {
  id: 'taped-explosives',
  title: 'Taped explosives',
  text: msg(
    'Duct tape joins two grenades, or two molotovs, into one bundle that counts as ' +
      '{bulk, plural, one {# light item} other {# light items}}. It deals what both would' +
      '{bonus, plural, =0 {} other { and # more}}, and molotovs still start a fire.',
  ),
  credit: CREDIT,
  sourceHeading: 'Duct tape two grenades or molotovs',
  rulings: [
    msg('Taping is using an item: it costs {cost, plural, one {# card} other {# cards}}, and spends the tape.'),
    msg('A bundle cannot be taped again, or used in a recipe.'),
  ],
  options: {
    cost: option.integer('Cards to tape a bundle', 1, 0, 3),
    bonus: option.integer('Extra damage of a bundle', 1, 0, 6),
    bulk: option.integer('Light items that a bundle counts as', 2, 1, 4),
  },
  modify: { items: (items, _args, { options }) => ({ ...items, ...Object.fromEntries(bundleCards(items, options)) }) },
  on: {
    cardSpent({ card }, { fire }) {
      if (EXPLOSIVES.some((explosive) => card === bundleOf(explosive))) fire();
    },
  },
  actions: [tape],
  hints: ({ game }, seat) => hintsFor(game, seat),
  scene,
  table: { page: 'items' },
});
