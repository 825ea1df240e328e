import { useMemo, useState, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { hasLeft } from '../../companion/index.ts';
import { must, type Revision } from '../../kernel/index.ts';
import { freeSeats, memberIn } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { MatchClient } from '../match/client.ts';
import { isHost, type InRoom } from '../online/connection.ts';
import { remoteClient } from '../online/remote-client.ts';
import { Seats } from '../online/seats.tsx';
import { Invitation } from '../online/share-link.tsx';
import { Button, ButtonLink, Dialog, IconButton, Notice, Page, report, Row, Stack } from '../ui/index.ts';
import { moveToDevice, MoveToDevice } from './moves.tsx';
import { TableScreen } from './table-screen.tsx';
import { themeOf } from './tables.ts';

/** A table that a server hosts, with a phone for each player. */
export function RoomTable(inRoom: InRoom): ReactElement {
  const { client, state, room } = inRoom;
  const [remote] = useState(() => remoteClient(client));
  const hosts = isHost(inRoom);
  const match = useMemo((): MatchClient => {
    const revise = async (proposal: Revision): Promise<void> =>
      void (await client.ask({ type: 'revise', proposal, terms: client.state.room?.terms }));
    return hosts ? { ...remote, revise } : remote;
  }, [client, remote, hosts]);
  const [isOnShow, setOnShow] = useScreenState('table-on-show', z.boolean(), false);
  const [inviting, setInviting] = useState(() => isHost(inRoom) && room.members.length === 1);
  if (room.shut) return <Moved {...inRoom} />;
  if (typeof state.me?.seat !== 'number' && !isOnShow) return <PickSeat {...inRoom} onShow={() => setOnShow(true)} />;
  return (
    <>
      <TableScreen
        client={match}
        move={hosts && <MoveToDevice room={client} />}
        tools={<IconButton icon="people" label={t('Phones at this table')} onClick={() => setInviting(true)} />}
      />
      {inviting && (
        <Dialog
          title={t('Phones at this table')}
          onClose={() => setInviting(false)}
          actions={
            <Button variant="primary" onClick={() => setInviting(false)}>
              {t('To the table')}
            </Button>
          }
        >
          <Invitation code={room.code} />
          <Seats {...inRoom} isClosed={hasLeft} />
        </Dialog>
      )}
    </>
  );
}

function Moved(inRoom: InRoom): ReactElement {
  const { client, room } = inRoom;
  return (
    <Page title={t('This table has moved to the host’s phone.')} theme={themeOf(room.game)} width="narrow">
      {isHost(inRoom) && (
        <Row>
          <Button onClick={() => void moveToDevice(client).catch(report)}>{t('Move it here')}</Button>
          <Button onClick={() => client.tell({ type: 'shut', shut: false })}>{t('Reopen it as it was')}</Button>
        </Row>
      )}
      <ButtonLink to="/companion">{t('Table companion')}</ButtonLink>
    </Page>
  );
}

function PickSeat({ onShow, ...inRoom }: InRoom & { onShow: () => void }): ReactElement {
  const { client, room } = inRoom;
  return (
    <Page
      title={t('Who are you?')}
      lead={t('This phone will show that player’s secrets.')}
      theme={themeOf(room.game)}
      width="narrow"
    >
      <Stack>
        {room.seats.map(
          ({ name, picks }, seat) =>
            !hasLeft({ picks }) && (
              <Button
                key={seat}
                size="large"
                disabled={memberIn(room, seat) !== undefined}
                onClick={() => client.tell({ type: 'join', name, seat })}
              >
                {name}
              </Button>
            ),
        )}
        <Button icon="eye" onClick={onShow}>
          {t('Only show the table')}
        </Button>
      </Stack>
      {freeSeats(room).every((seat) => hasLeft(must(room.seats[seat]))) && (
        <Notice>{t('Every seat has a phone. If one is yours, the host can free it or send you its link.')}</Notice>
      )}
      {isHost(inRoom) && <Seats {...inRoom} isClosed={hasLeft} />}
    </Page>
  );
}
