import { msg, term } from '../../../../kernel/index.ts';
import {
  units,
  ACTION_BLANKS,
  ACTION_SAYS,
  actionOf,
  blank,
  type DataAction,
  type DataChoice,
} from '../../../../workshop/index.ts';
import type { Word } from '../../../../workshop/index.ts';
import { useUp } from '../../base/effect-actions.ts';
import { holds, show } from '../../base/items.ts';
import { brinelock, type Brinelock, type CrewAction, type Traits } from '../../base/kit.ts';
import { itemOf } from '../../base/words.ts';
import type { ItemId } from '../../base/world.ts';
import { word } from './common.ts';
import { itemIdOf, itemName } from './items.ts';

/** A data action as a turn offers it. One that `uses` an item is only for its holder, and is tapped on it. */
export function crewActionOf(
  { envOf, ...action }: DataAction<Brinelock>,
  own: Traits<DataChoice>,
): CrewAction<DataChoice> {
  const { uses: item } = own;
  if (item === undefined) return brinelock.action({ ...action, traits: own });
  return brinelock.action(usingUp(action, item, own));
}

function usingUp(action: CrewAction<DataChoice>, item: ItemId, traits: Traits<DataChoice>) {
  return {
    ...action,
    traits: { ...traits, declare: (game, seat) => show(game, seat, [item]) },
    offer: (game, seat) => (holds(game, seat, item) ? action.offer(game, seat) : []),
    whyNot: (game, seat) => (holds(game, seat, item) ? action.whyNot?.(game, seat) : undefined),
    describe(game, seat, choice) {
      const { title, reusable } = itemOf(game, item);
      const detail = reusable ? undefined : msg('It uses up “{title}”.', { title: term(title) });
      return { ...action.describe(game, seat, choice), item, detail };
    },
    perform(game, seat, choice) {
      useUp(game, seat, item);
      action.perform(game, seat, choice);
    },
  } satisfies Parameters<typeof brinelock.action<DataChoice>>[0];
}

export const ACTION: Word = word({
  id: 'action',
  called: msg('Add an action'),
  kind: 'clause',
  says:
    `New action “{name}”, for ${units('cost', 'card', 'cards')}{uses, select, none {} other { and the use of the {uses}}}` +
    `{timing, select, none {} other {, {timing}}}${ACTION_SAYS}`,
  about: msg('Like most actions it takes the turn, and cannot be taken in combat, unless you say otherwise.'),
  blanks: {
    name: blank.name(msg('name'), 'action', 'My action'),
    cost: blank.number(msg('cost'), 0, 9, { binds: ['player'] }),
    uses: blank.optional(itemName),
    timing: blank.optional(
      blank.many(blank.pick(msg('timing'), { combat: msg('even in combat'), free: msg('without ending the turn') })),
    ),
    ...ACTION_BLANKS,
  },
  make(blanks, site) {
    const action = actionOf(blanks.name, blanks, site);
    site.parts.actions.push(
      crewActionOf(action, {
        cost: (game, seat) => blanks.cost(action.envOf(game, seat)),
        combat: blanks.timing.includes('combat'),
        free: blanks.timing.includes('free') ? () => true : undefined,
        uses: blanks.uses === undefined ? undefined : itemIdOf(site, blanks.uses),
      }),
    );
  },
});
