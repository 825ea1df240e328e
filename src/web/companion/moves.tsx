// A table goes from one phone to the server, and back.
import { useState, type ReactElement } from 'react';
import { linkCode } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { importMatch } from '../match/local/index.ts';
import { deleteMatch } from '../match/local/store.ts';
import { routeOf } from '../match/route.ts';
import type { RoomConnection } from '../online/connection.ts';
import { exportRoom } from '../online/remote-client.ts';
import { createRoom, findServer } from '../online/server.ts';
import { Button, Confirm, replacePage, report, useLoaded } from '../ui/index.ts';
import { useTable } from './context.ts';

/** The copy on this device goes only once the server has stored the table. */
export function MoveToServer({ id }: { id: string }): ReactElement | null {
  const { client, snapshot } = useTable();
  const { value: server } = useLoaded(findServer);
  const [isMoving, setMoving] = useState(false);
  const { game, viewer, seats } = snapshot.view;
  async function move(): Promise<void> {
    const seat = typeof viewer === 'number' ? viewer : 0;
    const save = linkCode(await client.exportSave());
    const route = await createRoom({ game, kind: 'table', proposal: {}, name: seats[seat]?.name ?? '', seat, save });
    await replacePage(route);
    await deleteMatch(id);
  }
  if (!server) return null;
  return (
    <Button
      icon="globe"
      disabled={isMoving}
      onClick={() => {
        setMoving(true);
        move()
          .catch(report)
          .finally(() => setMoving(false));
      }}
    >
      {t('Go on with a phone each')}
    </Button>
  );
}

/** The room is shut first, so that no tap can come after the copy is made. */
export async function moveToDevice(room: RoomConnection): Promise<void> {
  await room.ask({ type: 'shut', shut: true });
  await replacePage(routeOf(await importMatch(await exportRoom(room))));
}

export function MoveToDevice({ room }: { room: RoomConnection }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon="phone" onClick={() => setAsking(true)}>
        {t('Go on with this device alone')}
      </Button>
      {isAsking && (
        <Confirm
          title={t('Go on with this device alone')}
          yes={t('Move it here')}
          no={t('Cancel')}
          onYes={() => void moveToDevice(room).catch(report)}
          onNo={() => setAsking(false)}
        >
          {t('The table stops on every other phone, and this one holds everyone’s secrets.')}
        </Confirm>
      )}
    </>
  );
}
