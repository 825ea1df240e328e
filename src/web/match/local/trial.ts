// The worker's part in trying data rules. It is fetched when first wanted.
import { readSave, type Registry, type Viewer } from '../../../kernel/index.ts';
import { findMoment, type Found, type Wanted } from '../../../lab/moments/index.ts';
import { inspect, playedIn, type Played, type RuleReport } from '../../../workshop/inspector/index.ts';

/** Play from a position, or a saved game up to the entry at `last`. */
export type Inspected = Played | { readonly save: string; readonly last?: number };

const SEARCH_MILLISECONDS = 2500;

export async function search(registry: Registry, game: string, wanted: Wanted): Promise<Found> {
  const definition = await registry.load(game);
  const deadline = performance.now() + SEARCH_MILLISECONDS;
  return findMoment(definition, wanted, () => performance.now() > deadline);
}

export async function look(registry: Registry, what: Inspected, viewer: Viewer): Promise<RuleReport[]> {
  const played = 'save' in what ? playedIn((await readSave(what.save, registry)).record, what.last) : what;
  return inspect(await registry.load(played.setup.game), played, viewer);
}
