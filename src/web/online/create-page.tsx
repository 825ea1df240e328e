import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import type { SeatSetup } from '../../kernel/index.ts';
import { paceSchema, type Proposal } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { useSettings } from '../app/settings.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { draftOf } from '../setup/draft.ts';
import { recallDraft } from '../setup/last-draft.ts';
import { useDraft } from '../setup/use-draft.ts';
import { Failure, Loading, Notice, Page, useLoaded } from '../ui/index.ts';
import { nameOr } from './name-field.tsx';
import { NoServer } from './no-server.tsx';
import { paceAt, PaceFields } from './pace-fields.tsx';
import { RoomForm } from './room-form.tsx';
import { createRoom, findServer } from './server.ts';

/** What was last set up on this device, with seats for friends if it had none. People bring their own names. */
function lastForFriends({ definition, screen }: Playable): Draft {
  const last = recallDraft(definition) ?? draftOf(definition, screen.quickStart);
  const hasFriends = last.seats.filter(({ player }) => player === 'human').length > 1;
  const seats = last.seats.map((seat): SeatSetup =>
    hasFriends && seat.player !== 'human' ? seat : { name: '', player: 'human', picks: seat.picks },
  );
  return { ...last, seats };
}

export function CreatePage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const { value, error } = useLoaded(useCallback(() => Promise.all([loadPlayable(game), findServer()]), [game]));
  if (error) return <Failure error={error} />;
  if (!value) return <Loading />;
  const [playable, server] = value;
  return server ? <NewRoom key={game} playable={playable} /> : <NoServer />;
}

function NewRoom({ playable }: { playable: Playable }): ReactElement {
  const { definition, screen } = playable;
  const { id, title } = definition;
  const { draft, setDraft, notice } = useDraft(definition, () => lastForFriends(playable), screen);
  const [pace, setPace] = useScreenState('pace', paceSchema, () => paceAt(useSettings.getState().speed));
  const create = async (proposal: Proposal): Promise<void> =>
    navigate(await createRoom({ game: id, proposal, pace, name: nameOr(t('Host')) }), { replace: true });
  return (
    <Page
      title={t('A new {title} room', { title })}
      lead={t('You can change all of this until the game starts.')}
      theme={id}
    >
      {notice && <Notice {...notice} />}
      <RoomForm
        playable={playable}
        draft={draft}
        onChange={setDraft}
        askName
        action={t('Create the room')}
        onSubmit={create}
      >
        <PaceFields pace={pace} onChange={setPace} />
      </RoomForm>
    </Page>
  );
}
