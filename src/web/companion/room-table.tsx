import { useState, type ReactElement } from 'react';
import { freeSeats, memberIn } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { isHost, type InRoom } from '../online/connection.ts';
import { remoteClient } from '../online/remote-client.ts';
import { Seats } from '../online/seats.tsx';
import { Invitation } from '../online/share-link.tsx';
import { Button, Dialog, IconButton, Notice, Page, Stack } from '../ui/index.ts';
import { TableScreen } from './table-screen.tsx';
import { themeOf } from './tables.ts';

/** A table that a server hosts, with a phone for each player. */
export function RoomTable(inRoom: InRoom): ReactElement {
  const { client, state, room } = inRoom;
  const [match] = useState(() => remoteClient(client));
  const [inviting, setInviting] = useState(() => isHost(inRoom) && room.members.length === 1);
  if (typeof state.me?.seat !== 'number') return <PickSeat {...inRoom} />;
  return (
    <>
      <TableScreen
        client={match}
        guest={!isHost(inRoom)}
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
          <Seats {...inRoom} />
        </Dialog>
      )}
    </>
  );
}

function PickSeat(inRoom: InRoom): ReactElement {
  const { client, room } = inRoom;
  return (
    <Page
      title={t('Who are you?')}
      lead={t('This phone will show that player’s secrets.')}
      theme={themeOf(room.game)}
      width="narrow"
    >
      <Stack>
        {room.seats.map(({ name }, seat) => (
          <Button
            key={seat}
            size="large"
            disabled={memberIn(room, seat) !== undefined}
            onClick={() => client.tell({ type: 'join', name, seat })}
          >
            {name}
          </Button>
        ))}
      </Stack>
      {freeSeats(room).length === 0 && (
        <Notice>{t('Every seat has a phone. If one is yours, the host can free it or send you its link.')}</Notice>
      )}
      {isHost(inRoom) && <Seats {...inRoom} />}
    </Page>
  );
}
