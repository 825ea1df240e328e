import { useState, type ReactElement } from 'react';
import { must, type Seat } from '../../kernel/index.ts';
import { memberIn, type Command } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { Button, Dialog, IconButton, report } from '../ui/index.ts';
import { freeingOf, isHost, type InRoom } from './connection.ts';
import { routeOfRoom } from './server.ts';
import { ShareLink } from './share-link.tsx';

/** What this person may do with a seat that someone holds, behind one button. */
export function SeatActions({ seat, ...inRoom }: InRoom & { seat: Seat }): ReactElement | null {
  const { client, state, room } = inRoom;
  const [open, setOpen] = useState(false);
  const [token, setToken] = useState<string>();
  const holder = memberIn(room, seat);
  const isMine = holder !== undefined && holder === state.me;
  if (!holder || !(isMine || isHost(inRoom))) return null;

  const seen = { seat, holder: holder.id };
  const close = (): void => setOpen(false);
  const action = (label: string, command: Command): ReactElement => (
    <Button
      onClick={() => {
        client.tell(command);
        close();
      }}
    >
      {label}
    </Button>
  );
  const reissue = (): void => void client.ask({ type: 'reissue', ...seen }).then((ack) => setToken(ack.token), report);
  const isFixed = room.started && room.kind === 'game';
  const canHandOver = isFixed && room.seats[seat]?.player === 'human' && !state.view?.outcome;

  return (
    <>
      <IconButton icon="sliders" label={t('Options for {name}', { name: holder.name })} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={holder.name} onClose={close}>
          {isMine && <Button onClick={() => setToken(must(state.token))}>{t('Move to another device')}</Button>}
          {isMine && !isFixed && action(t('Leave this seat'), { type: 'join', name: holder.name, seat: null })}
          {canHandOver &&
            action(t('Hand this seat to a bot'), {
              type: 'input',
              input: { type: 'control', seat, player: 'heuristic' },
            })}
          {!isMine && (
            <>
              {action(t('Make them the host'), { type: 'host', ...seen })}
              {!isFixed && !(holder.sealed && room.started) && action(t('Free this seat'), freeingOf(seat, holder.id))}
              <Button variant="danger" disabled={holder.sealed} onClick={reissue}>
                {t('Replace their lost link')}
              </Button>
              <small>
                {holder.sealed
                  ? t('{name} was replaced as host, so that seat stays theirs alone.', { name: holder.name })
                  : t(
                      'The old link stops working, also in any rematch that they are not hosting, and the whole room is told.',
                    )}
              </small>
            </>
          )}
          {token !== undefined && (
            <Dialog
              title={isMine ? t('Move to another device') : t('A new link for {name}', { name: holder.name })}
              onClose={() => setToken(undefined)}
            >
              <ShareLink label={t('Link to this seat')} route={routeOfRoom(room.code, token)}>
                {t('Whoever opens this link plays as {name} and sees their secrets, so keep it private.', {
                  name: holder.name,
                })}
              </ShareLink>
            </Dialog>
          )}
        </Dialog>
      )}
    </>
  );
}
