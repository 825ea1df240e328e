import { capitalised, msg, type Seat } from '../../../../kernel/index.ts';
import { ACTION_BLANKS, ACTION_SAYS, actionOf, blank } from '../../../../workshop/index.ts';
import type { DataChoice, Filled, Site, TermBlank, Word } from '../../../../workshop/index.ts';
import type { BoutAction, Slagpit } from '../../base/kit.ts';
import { word } from './common.ts';

export const PRICED_BLANKS: { readonly cost: TermBlank<'number'> } & typeof ACTION_BLANKS = {
  cost: blank.number(msg('cost'), 0, 9, { binds: ['player'] }),
  ...ACTION_BLANKS,
};

export const PRICED_SAYS: string =
  '{cost, select, 0 {for free} 1 {for 1 heat} 2 {for 2 heat} 3 {for 3 heat} other {for as much heat as {cost}}}' +
  ACTION_SAYS;

/** An action that costs heat, and whose targets are picked on the board under its name. */
export function pricedAction(
  name: string,
  blanks: Filled<Slagpit, typeof PRICED_BLANKS>,
  site: Site<Slagpit>,
): BoutAction<DataChoice> {
  const action = actionOf(name, blanks, site);
  return {
    ...action,
    traits: { heat: (game) => blanks.cost(action.envOf(game, game.world.turn.seat)) },
    describe(game, seat: Seat, choice) {
      const preview = action.describe(game, seat, choice);
      return preview.at === undefined ? preview : { ...preview, tool: capitalised(site.parts.shown(name)) };
    },
  };
}

export const ACTION: Word = word({
  id: 'action',
  kind: 'clause',
  called: msg('Add an action'),
  says: `New action “{name}”, ${PRICED_SAYS}`,
  blanks: { name: blank.name(msg('name'), 'action', 'My action'), ...PRICED_BLANKS },
  make: (blanks, site) => void site.parts.actions.push(pricedAction(blanks.name, blanks, site)),
});
