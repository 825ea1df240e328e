import { useCallback, type ReactElement } from 'react';
import { Redirect, useParams } from 'wouter';
import { t } from '../app/language.ts';
import { useQuery } from '../app/location.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { createMatch, listMatches, type MatchCard } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { Failure, Loading, useLoaded } from '../ui/index.ts';
import { draftOf, requestOf } from './draft.ts';
import { climbOfQuery, climbToResume, noteClimb } from './ladder.ts';
import { requestOfLink, withLink } from './link.ts';
import { playNow } from './play-now.ts';

async function start(playable: Playable, query: URLSearchParams): Promise<MatchCard> {
  const { definition, screen } = playable;
  const { id } = definition;
  const setup = query.get('setup');
  if (setup !== null) return createMatch(id, requestOfLink(setup));
  if (query.has('rules')) {
    return createMatch(
      id,
      requestOf(definition, withLink(playable, draftOf(definition, screen.quickStart), query).draft),
    );
  }
  const hasPlayed = (await listMatches()).some(({ game }) => game === id);
  const first = climbOfQuery(query) ?? climbToResume(playable, hasPlayed);
  const card = await createMatch(id, playNow(playable, first));
  if (first !== undefined) noteClimb(id, first, card.id);
  return card;
}

/** Starts a game at once: the one in the link, or else the game's own quick start. */
export function StartPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const query = useQuery();
  const { value: card, error } = useLoaded(
    useCallback(async () => start(await loadPlayable(game), query), [game, query]),
  );
  if (error) return <Failure error={error} />;
  return card ? <Redirect to={routeOf(card)} replace /> : <Loading>{t('Setting up…')}</Loading>;
}
