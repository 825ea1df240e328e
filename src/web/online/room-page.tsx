import { lazy, useCallback, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { InputError, quote } from '../../kernel/index.ts';
import { readCode, type RoomState } from '../../protocol/index.ts';
import { navigate, useQuery } from '../app/location.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, ButtonLink, Failure, Loading, Notice, Page, report, Row, useLoaded } from '../ui/index.ts';
import { RoomConnection, useRoomState, type InRoom } from './connection.ts';
import { Lobby } from './lobby.tsx';
import { recall, remember } from './memory.ts';
import { OnlineGame } from './online-game.tsx';
import { useOwnSeat } from './own-seat.ts';
import { exportRoom } from './remote-client.ts';
import { api, routeOfRoom } from './server.ts';

const RoomTable = lazy(async () => ({ default: (await import('../companion/room-table.tsx')).RoomTable }));

export function RoomPage(): ReactElement {
  const typed = useParams<{ code: string }>().code;
  const token = useQuery().get('token');
  const code = readCode(typed);
  if (!code)
    return <Failure error={new InputError(`${quote(typed)} is not a room’s code. The link may be cut short.`)} />;
  return token ? <SeatLink code={code} token={token} /> : <Room key={code} code={code} />;
}

async function seatName(code: string, token: string): Promise<string | undefined> {
  const [room] = await api.summaries([{ code, token }]);
  return room?.names[room.seat ?? -1];
}

/** Takes up the seat that a link holds, and clears the token from the address bar. It never costs a seat unasked. */
function SeatLink({ code, token }: { code: string; token: string }): ReactElement {
  const enter = useCallback(
    (takeSeat: boolean) => {
      if (takeSeat) remember(code, { token, unsent: [] });
      navigate(routeOfRoom(code), { replace: true });
    },
    [code, token],
  );
  const { value: names, error } = useLoaded(
    useCallback(async () => {
      const [offered, held] = await Promise.all([token, recall(code).token ?? ''].map((each) => seatName(code, each)));
      if (offered === undefined) report('That link to a seat no longer works. The host can issue a new one.');
      if (offered !== undefined && held !== undefined && token !== recall(code).token) return { offered, held };
      return enter(offered !== undefined && token !== recall(code).token);
    }, [code, token, enter]),
  );
  if (error) return <Failure error={error} />;
  if (!names) return <Loading />;
  return (
    <Page title="Change seats?" width="narrow">
      <p>
        This browser plays as {names.held}, and the link is for {names.offered}. A browser holds one seat in a room.
      </p>
      <Row>
        <Button variant="primary" onClick={() => enter(false)}>
          Stay as {names.held}
        </Button>
        <Button variant="danger" onClick={() => enter(true)}>
          Give that up, and play as {names.offered}
        </Button>
      </Row>
    </Page>
  );
}

const close = (client: RoomConnection): void => client.close();

function Room({ code }: { code: string }): ReactElement {
  const [attempt, setAttempt] = useState({ code });
  const { value: client } = useLoaded(
    useCallback(() => Promise.resolve(new RoomConnection(attempt.code)), [attempt]),
    close,
  );
  const reconnect = useCallback(() => setAttempt({ code }), [code]);
  return client ? <Connected client={client} reconnect={reconnect} /> : <Loading />;
}

function Connected({ client, reconnect }: { client: RoomConnection; reconnect: () => void }): ReactElement {
  const state = useRoomState(client);
  const { farewell, room, view } = state;
  const isPlaced = useOwnSeat(client.code, state, reconnect);
  if (farewell) return <Farewell {...farewell} reconnect={reconnect} />;
  if (!room || !isPlaced)
    return (
      <Loading>
        {state.outage} Connecting to room {client.code}…
      </Loading>
    );
  const inRoom = { client, state, room };
  if (!room.started) return <Lobby {...inRoom} />;
  if (!view) return <Rescue {...inRoom} />;
  return room.kind === 'table' ? <RoomTable {...inRoom} /> : <OnlineGame {...inRoom} view={view} />;
}

function Farewell({
  kind,
  reason,
  reconnect,
}: NonNullable<RoomState['farewell']> & { reconnect: () => void }): ReactElement {
  const again = { replaced: 'Play here instead', revoked: 'Watch the game' }[kind as string];
  return (
    <Page title={again ? 'You have left this room' : 'This room cannot be opened'} width="narrow">
      <Notice>{reason}</Notice>
      <Row>
        <Button variant="primary" onClick={again ? reconnect : () => location.reload()}>
          {again ?? 'Reload'}
        </Button>
        <ButtonLink to="/online">Your online games</ButtonLink>
      </Row>
    </Page>
  );
}

/** The server cannot describe the position, but can still go back from it or export it. */
function Rescue({ client, state: { me, log }, room }: InRoom): ReactElement {
  const request = room.undo?.waiting.some((seat) => seat === me?.seat) ? room.undo : undefined;
  return (
    <Failure error={room.obstacle ?? 'A rule failed to describe this position. The game is safe.'}>
      <Button
        icon="download"
        onClick={() => void exportRoom(client).then((text) => downloadSave(room.game, text), report)}
      >
        Export
      </Button>
      {!room.obstacle && (
        <Button
          icon="undo"
          onClick={() =>
            client.tell(
              request
                ? { type: 'consent', request: request.id, at: request.at, agreed: true }
                : { type: 'undo', last: log.at(-1)?.id },
            )
          }
        >
          {request ? 'Agree to undo' : 'Undo my last choice'}
        </Button>
      )}
    </Failure>
  );
}
