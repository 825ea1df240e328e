import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import type { Choice, Seat } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { namesOf } from '../games/words.ts';
import { useSnapshot, type MatchClient } from '../match/client.ts';
import { importMatch } from '../match/local/index.ts';
import { Button, Failure, Icon, IconButton, Loading, report, useLoaded } from '../ui/index.ts';
import { Curtain } from './curtain.tsx';
import { Ending } from './ending.tsx';
import { ClientContext } from './hold.ts';
import { exportSave, Menu } from './menu.tsx';
import { Bar, Stage } from './stage.tsx';
import { StoppedNotice } from './stopped-notice.tsx';
import { UndoButton, UndoNotice, useUndoing } from './undo.tsx';

interface MatchScreenProps {
  client: MatchClient;
  /** Further buttons for the header. */
  tools?: ReactNode;
  /** Further controls for the menu. */
  menu?: ReactNode;
  /** A bar above the board. */
  banner?: ReactNode;
  onRematch?: () => void;
  /** Without it, the match is saved to this device and replayed from there. */
  onReplay?: () => void;
}

/** The whole page for a game in play, wherever it is hosted. */
export function MatchScreen(props: MatchScreenProps): ReactElement {
  const { client } = props;
  const { value: playable, error } = useLoaded(
    useCallback(() => {
      const { view, own } = client.getSnapshot();
      return loadPlayable(view.game, own);
    }, [client]),
  );
  if (error) return <Failure error={error} />;
  return playable ? <Play {...props} playable={playable} /> : <Loading />;
}

function Play({
  client,
  playable,
  tools,
  menu,
  banner,
  onRematch,
  onReplay,
}: MatchScreenProps & { playable: Playable }): ReactElement {
  const snapshot = useSnapshot(client);
  const { view, log, deadlines, unsent, handOver, trouble, botIsDue, skipped } = snapshot;
  const undoing = useUndoing({ client, snapshot });
  const [menuOpen, setMenuOpen] = useState(false);
  const [witnessed] = useState(view.outcome === null);
  const decision = view.decisions.find(({ id }) => !unsent.includes(id));

  const choose = (choice: Choice, followUps?: readonly Choice[]): void => {
    if (decision)
      client.submit({ type: 'choose', seat: decision.seat, decision: decision.id, choice, followUps }).catch(report);
  };
  const lookAs = (viewer: Seat | 'public'): void => void client.lookAs?.(viewer).catch(report);
  const replayCopy = (): void => {
    client
      .exportSave()
      .then(importMatch)
      .then(({ id }) => navigate(`/replay/${id}`), report);
  };

  return (
    <ClientContext value={client}>
      <Stage
        {...{ playable, view, log, deadlines, decision, choose }}
        instant={skipped}
        onImpatience={() => client.skipPause?.()}
        tools={
          <>
            {tools}
            {client.skipBots && view.seats.some(({ player }) => player !== 'human') && (
              <IconButton
                icon="skip"
                label={t('Skip the bots’ moves')}
                aria-disabled={!botIsDue}
                onClick={() => client.skipBots?.()}
              />
            )}
            <UndoButton {...undoing} />
            <IconButton icon="menu" label={t('Menu')} onClick={() => setMenuOpen(true)} />
          </>
        }
        above={
          <>
            {banner}
            {trouble && (
              <Bar>
                <Icon name="warning" />
                <p role="alert">{trouble}</p>
              </Bar>
            )}
            <StoppedNotice view={view} log={log}>
              <UndoButton {...undoing} />
              <IconButton icon="download" label={t('Export save')} onClick={() => exportSave(client)} />
            </StoppedNotice>
            <UndoNotice {...undoing} />
            {handOver !== undefined && typeof view.viewer === 'number' && (
              <Bar>
                <p>
                  {t('This is what {name} sees. {name2} is to play.', {
                    name: namesOf(view, view.viewer),
                    name2: namesOf(view, handOver),
                  })}
                </p>
                <Button size="small" variant="primary" onClick={() => lookAs('public')}>
                  {t('Done looking')}
                </Button>
              </Bar>
            )}
            {view.outcome && (
              <Ending
                {...playable}
                {...{ snapshot, witnessed, onRematch }}
                outcome={view.outcome}
                onReplay={onReplay ?? replayCopy}
              />
            )}
          </>
        }
        cover={
          handOver !== undefined &&
          view.viewer === 'public' && <Curtain key={handOver} snapshot={snapshot} seat={handOver} lookAs={lookAs} />
        }
      />
      {menuOpen && (
        <Menu client={client} snapshot={snapshot} onClose={() => setMenuOpen(false)}>
          {menu}
        </Menu>
      )}
    </ClientContext>
  );
}
