import type { Bout } from '../../../../games/slagpit/base/kit.ts';
import { BASE_NUMBERS } from '../../../../games/slagpit/content/base-numbers.ts';
import { FIGURES } from '../../../../games/slagpit/content/tunings.ts';
import { clone, Edition, Game, Rng, withNumbers, type GameDefinition, type State } from '../../../../kernel/index.ts';
import type { Slagpit, SlagpitView } from '../types.ts';

/**
 * A bout that stands as a view shows it, to ask the rules about and never to play. It is made from the view alone, so
 * it holds no secret and serves online too. Its house rules have the state that they start with.
 */
export function standInFor(definition: GameDefinition<Slagpit>, view: SlagpitView): Bout {
  const { arena, teams, numbers, frames, perks, gear, ...world } = clone(view.world);
  // The view's weapons have been changed by the house rules, which would change them a second time.
  const { weapons } = withNumbers(BASE_NUMBERS, { ...FIGURES[view.tuning ?? 'standard'], numbers }, view.numbers ?? {});
  const entrants = world.fighters.map(({ team, build }) => ({ team, build }));
  const edition = new Edition(definition, {
    game: view.game,
    mode: view.mode,
    seats: view.seats,
    rules: Object.fromEntries(Object.entries(view.rules).map(([id, { options }]) => [id, options])),
    content: { arena, teams, entrants, randomSpawns: false, numbers, frames, perks, weapons, gear },
  });
  const state: State<Slagpit> = {
    world: { ...world, fighters: [...world.fighters], deck: { draw: [], discards: [] }, crate: [] },
    rules: {},
    stack: [],
    seats: view.seats.map(({ player, conceded }) => ({ player, conceded, orders: {} })),
    chance: { key: Rng.from(0).state, streams: {} },
    outcome: null,
  };
  const game = new Game(edition, state);
  for (const { id, code, options } of edition.rules) if (code.state) state.rules[id] = code.state(game, options);
  return game;
}
