import { useCallback, type ReactElement } from 'react';
import * as z from 'zod/mini';
import type { Seat } from '../../kernel/index.ts';
import { freeSeats, memberIn } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { StartBar } from '../setup/start-bar.tsx';
import { Button, Card, Failure, Loading, Notice, Page, Row, Stack, useLoaded } from '../ui/index.ts';
import { NotifySwitch, useAttention } from './attention.tsx';
import { Chat } from './chat.tsx';
import { isHost, linkTrouble, obstacleIn, type InRoom } from './connection.ts';
import { useMissedStart } from './missed.tsx';
import { NameField, nameOr } from './name-field.tsx';
import styles from './online.module.css';
import { PaceFields } from './pace-fields.tsx';
import { RevisePage } from './revise-page.tsx';
import { draftOfRoom, revisionOf, revisionSchema } from './revision.ts';
import { Seats } from './seats.tsx';
import { routeOfRoom } from './server.ts';
import { Invitation } from './share-link.tsx';
import { Terms } from './terms.tsx';

/** A room before its game starts. */
export function Lobby(inRoom: InRoom): ReactElement {
  const { state, room } = inRoom;
  const { value: playable, error } = useLoaded(useCallback(() => loadPlayable(room.game), [room.game]));
  const isSeated = typeof state.me?.seat === 'number';
  const isAwaited = isHost(inRoom) ? room.obstacle === null : isSeated && !state.me?.agreed;
  useAttention(isAwaited ? room.code : undefined);
  useMissedStart(inRoom);
  if (error) return <Failure error={error} />;
  return playable ? <Gathering {...inRoom} playable={playable} /> : <Loading />;
}

function Gathering({ playable, ...inRoom }: InRoom & { playable: Playable }): ReactElement {
  const { client, state, room } = inRoom;
  const { id, title } = playable.definition;
  // Changes are to one version of the terms, so the form closes when its proposal has been taken.
  const schema = z.nullable(revisionSchema(playable.definition));
  const [revision, revise] = useScreenState(`revision:${room.code}:${room.terms}`, schema, null);
  const isFormOpen = useQuery().has('revise');
  if (isFormOpen && revision && isHost(inRoom)) {
    return <RevisePage {...inRoom} {...{ playable, revision }} onChange={revise} />;
  }

  const openForm = (): void => {
    revise(revision ?? revisionOf(room, draftOfRoom(room)));
    navigate(`${routeOfRoom(room.code)}?revise`, { within: true, replace: isFormOpen });
  };
  const sitDown = (): void => {
    const [seat] = freeSeats(room);
    if (!state.me && seat !== undefined) client.join(nameOr(t('Player {seat}', { seat: seat + 1 })), seat);
  };
  const invitation = (
    <Card>
      <Invitation code={room.code} />
    </Card>
  );
  const trouble = linkTrouble(state);
  return (
    <Page title={t('{title} room', { title })} theme={id}>
      {trouble && <Notice>{trouble}</Notice>}
      <div className={styles.lobby}>
        <Stack>
          {isHost(inRoom) && invitation}
          <h2>{t('Players')}</h2>
          <NameField onDone={(name) => state.me && client.join(name)} onEnter={sitDown} />
          <Seats {...inRoom} extra={(seat) => <SeatPicks {...inRoom} {...playable} seat={seat} />} />
        </Stack>
        <Stack className={styles.terms}>
          <Row className={styles.heading}>
            <h2>{t('What you will play')}</h2>
            {isHost(inRoom) && (
              <Button icon="sliders" onClick={openForm}>
                {revision ? t('Back to your changes') : t('Change the set-up')}
              </Button>
            )}
          </Row>
          {isHost(inRoom) && <PaceFields pace={room.pace} onChange={(pace) => client.tell({ type: 'pace', pace })} />}
          <Terms {...playable} room={room} />
        </Stack>
        <Stack>
          <h2>{t('Chat')}</h2>
          <Chat {...inRoom} />
          <NotifySwitch />
          {!isHost(inRoom) && invitation}
        </Stack>
      </div>
      <NextStep {...inRoom} />
    </Page>
  );
}

function SeatPicks({
  definition,
  screen: { Picks },
  seat,
  ...inRoom
}: InRoom & Playable & { seat: Seat }): ReactElement | null {
  const { client, state, room } = inRoom;
  if (!Picks || freeSeats(room).includes(seat)) return null;
  return (
    <fieldset disabled={(memberIn(room, seat)?.id ?? room.host) !== state.me?.id}>
      <Picks
        definition={definition}
        draft={draftOfRoom(room)}
        seat={seat}
        onChange={(picks = {}) => client.tell({ type: 'pick', seat, picks })}
      />
    </fieldset>
  );
}

function NextStep(inRoom: InRoom): ReactElement {
  const { client, state, room } = inRoom;
  const { me } = state;
  const waiting = obstacleIn(room) ?? (isHost(inRoom) ? t('Everyone is ready.') : t('Waiting for the host to start.'));
  const watching =
    freeSeats(room).length > 0 ? t('Take a seat to play, or stay to watch.') : t('The seats are taken. Stay to watch.');
  const isSeated = typeof me?.seat === 'number';
  const fillWithBots = (): void => {
    for (const seat of freeSeats(room)) client.addBot(seat);
  };
  return (
    <StartBar>
      <span className={styles.next} role="status">
        {isSeated || isHost(inRoom) ? waiting : watching}
      </span>
      {isHost(inRoom) && freeSeats(room).length > 0 && <Button onClick={fillWithBots}>{t('Fill with bots')}</Button>}
      {isHost(inRoom) && (
        <Button
          variant="primary"
          size="large"
          icon="play"
          disabled={room.obstacle !== null}
          onClick={() => client.tell({ type: 'start' })}
        >
          {t('Start game')}
        </Button>
      )}
      {isSeated && !isHost(inRoom) && (
        <Button
          variant={me.agreed ? 'plain' : 'primary'}
          size="large"
          onClick={() => client.tell({ type: 'agree', terms: room.terms, agreed: !me.agreed })}
        >
          {me.agreed ? t('Wait, not yet') : t('Agree to these rules')}
        </Button>
      )}
    </StartBar>
  );
}
