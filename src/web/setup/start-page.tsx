import { useCallback, type ReactElement } from 'react';
import { Redirect, useParams } from 'wouter';
import { t } from '../app/language.ts';
import { useQuery } from '../app/location.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { createMatch } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { Failure, Loading, useLoaded } from '../ui/index.ts';
import { draftOf, requestOf, type Unseeded } from './draft.ts';
import { requestOfLink, withLink } from './link.ts';
import { playNow } from './play-now.ts';

/** The game's own quick start, with the mode and rules that a link names in place of its own. */
function quickStartWith(playable: Playable, query: URLSearchParams): Unseeded {
  if (!query.has('rules')) return playNow(playable);
  const { definition, screen } = playable;
  return requestOf(definition, withLink(playable, draftOf(definition, screen.quickStart), query).draft);
}

/** Starts a game at once: the one in the link, or else the game's own quick start. */
export function StartPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const query = useQuery();
  const start = useCallback(async () => {
    const playable = await loadPlayable(game);
    const setup = query.get('setup');
    return createMatch(playable.definition.id, setup === null ? quickStartWith(playable, query) : requestOfLink(setup));
  }, [game, query]);
  const { value: card, error } = useLoaded(start);
  if (error) return <Failure error={error} />;
  return card ? <Redirect to={routeOf(card)} replace /> : <Loading>{t('Setting up…')}</Loading>;
}
