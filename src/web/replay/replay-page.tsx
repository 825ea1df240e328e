import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { t } from '../app/language.ts';
import { useQuery } from '../app/location.ts';
import { requestOfLink } from '../setup/link.ts';
import { Failure, Loading, useLoaded } from '../ui/index.ts';
import { loadReel } from './reel.ts';
import { Replay } from './replay.tsx';

/** A game on this device (`/replay/:id`), or one that bots play from a set-up (`/watch/:game`), opened at `?step=` or `?moment=`. */
export function ReplayPage(): ReactElement {
  const { id, game = '' } = useParams<{ id?: string; game?: string }>();
  const query = useQuery();
  const setup = query.get('setup') ?? '{}';
  const step = /^\d+$/.exec(query.get('moment') ?? query.get('step') ?? '')?.[0];
  const { value: reel, error } = useLoaded(
    useCallback((signal) => loadReel(id ? { id } : { game, request: requestOfLink(setup) }, signal), [id, game, setup]),
  );

  if (error) return <Failure error={error} />;
  if (!reel) return <Loading>{id ? t('Loading…') : t('The bots are playing this game…')}</Loading>;
  // A game that stopped with an error opens at the moment before it.
  const start = Number(step ?? (reel.fault === undefined ? 0 : reel.last));
  return <Replay reel={reel} start={start} leadIn={query.has('moment')} gameRoute={id && `/play/${id}`} />;
}
