import { lazy, useCallback, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { InputError, quote } from '../../kernel/index.ts';
import { readCode, textIn, type RoomState } from '../../protocol/index.ts';
import { caption, inWords, t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, ButtonLink, Failure, Loading, Notice, Page, report, Row, useLoaded } from '../ui/index.ts';
import { usePushes } from './attention.tsx';
import { obstacleIn, RoomConnection, useRoomState, type InRoom } from './connection.ts';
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
    return (
      <Failure
        error={new InputError(t('{typed} is not a room’s code. The link may be cut short.', { typed: quote(typed) }))}
      />
    );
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
      if (offered === undefined) report(t('That link to a seat no longer works. The host can issue a new one.'));
      if (offered !== undefined && held !== undefined && token !== recall(code).token) return { offered, held };
      return enter(offered !== undefined && token !== recall(code).token);
    }, [code, token, enter]),
  );
  if (error) return <Failure error={error} />;
  if (!names) return <Loading />;
  return (
    <Page title={t('Change seats?')} width="narrow">
      <p>
        {t('This browser plays as {held}, and the link is for {offered}. A browser holds one seat in a room.', names)}
      </p>
      <Row>
        <Button variant="primary" onClick={() => enter(false)}>
          {t('Stay as {name}', { name: names.held })}
        </Button>
        <Button variant="danger" onClick={() => enter(true)}>
          {t('Give that up, and play as {name}', { name: names.offered })}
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
  usePushes(client.code, state);
  if (farewell) return <Farewell {...farewell} reconnect={reconnect} />;
  if (!room || !isPlaced)
    return (
      <Loading>
        {state.outage && caption(state.outage)} {t('Connecting to room {code}…', { code: client.code })}
      </Loading>
    );
  const inRoom = { client, state, room };
  if (!room.started) return <Lobby {...inRoom} />;
  if (!view) return <Rescue {...inRoom} />;
  return room.kind === 'table' ? <RoomTable {...inRoom} /> : <OnlineGame {...inRoom} view={view} />;
}

function Farewell({
  reconnect,
  ...farewell
}: NonNullable<RoomState['farewell']> & { reconnect: () => void }): ReactElement {
  const again = { replaced: t('Play here instead'), revoked: t('Watch the game') }[farewell.kind as string];
  return (
    <Page title={again ? t('You have left this room') : t('This room cannot be opened')} width="narrow">
      <Notice>{inWords(textIn(farewell, 'reason'))}</Notice>
      <Row>
        {farewell.kind !== 'removed' && (
          <Button variant="primary" onClick={again ? reconnect : () => location.reload()}>
            {again ?? t('Reload the page')}
          </Button>
        )}
        <ButtonLink to="/online">{t('Your online games')}</ButtonLink>
      </Row>
    </Page>
  );
}

/** The server cannot describe the position, but can still go back from it or export it. */
function Rescue({ client, state: { me, log }, room }: InRoom): ReactElement {
  const request = room.undo?.waiting.some((seat) => seat === me?.seat) ? room.undo : undefined;
  return (
    <Failure error={obstacleIn(room) ?? t('A rule failed to describe this position. The game is safe.')}>
      <Button
        icon="download"
        onClick={() => void exportRoom(client).then((text) => downloadSave(room.game, text), report)}
      >
        {t('Export')}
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
          {request ? t('Agree to undo') : t('Undo my last choice')}
        </Button>
      )}
    </Failure>
  );
}
