import { useCallback, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import type { Proposal } from '../../protocol/index.ts';
import { navigate, useHashSearch } from '../app/location.ts';
import { useSettings } from '../app/settings.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { draftOf } from '../setup/draft.ts';
import { recallDraft } from '../setup/last-draft.ts';
import { withLink } from '../setup/link.ts';
import { Failure, Loading, Page, useLoaded } from '../ui/index.ts';
import { NameField, nameOr } from './name-field.tsx';
import { NoServer } from './no-server.tsx';
import styles from './online.module.css';
import { paceAt, PaceFields } from './pace-fields.tsx';
import { RoomForm } from './room-form.tsx';
import { createRoom, findServer } from './server.ts';

/** What was last set up on this device, with the link laid over it, and with seats for friends if it had none. */
function startingDraft(playable: Playable, query: string): Draft {
  const { definition, screen } = playable;
  const last = recallDraft(definition) ?? draftOf(definition, screen.quickStart);
  const { draft } = withLink(playable, last, new URLSearchParams(query));
  if (draft.seats.filter(({ player }) => player === 'human').length > 1)
    return { ...draft, seats: draft.seats.map((seat) => (seat.player === 'human' ? { ...seat, name: '' } : seat)) };
  return { ...draft, seats: draft.seats.map(({ picks }) => ({ name: '', player: 'human', picks })) };
}

export function CreatePage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const query = useHashSearch();
  const [pace, setPace] = useState(() => paceAt(useSettings.getState().speed));
  const { value, error } = useLoaded(
    useCallback(async () => {
      const [playable, server] = await Promise.all([loadPlayable(game), findServer()]);
      return { playable, server, draft: startingDraft(playable, query) };
    }, [game, query]),
  );
  if (error) return <Failure error={error} />;
  if (!value) return <Loading />;
  if (!value.server) return <NoServer />;

  const { id, title } = value.playable.definition;
  const create = async (proposal: Proposal): Promise<void> =>
    navigate(await createRoom({ game: id, proposal, pace, name: nameOr('Host') }), { replace: true });
  return (
    <Page title={`A new ${title} room`} lead="You can change all of this until the game starts." theme={id}>
      <div className={styles.pair}>
        <NameField />
      </div>
      <RoomForm playable={value.playable} initial={value.draft} action="Create the room" onSubmit={create}>
        <PaceFields pace={pace} onChange={setPace} />
      </RoomForm>
    </Page>
  );
}
