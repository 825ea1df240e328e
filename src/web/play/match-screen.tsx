import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import type { Choice, Seat } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { namesOf } from '../games/words.ts';
import { useSnapshot, type MatchClient } from '../match/client.ts';
import { importMatch } from '../match/local/index.ts';
import { Button, Failure, Icon, IconButton, Loading, report, useLoaded } from '../ui/index.ts';
import { Controls } from './controls.tsx';
import { Curtain } from './curtain.tsx';
import { Encore } from './encore.tsx';
import { Ending } from './ending.tsx';
import { ClientContext } from './hold.ts';
import { exportSave, Menu } from './menu.tsx';
import { Bar, Stage } from './stage.tsx';
import { StoppedNotice } from './stopped-notice.tsx';
import { UndoButton, UndoNotice, useUndoing } from './undo.tsx';
import { useRecap } from './use-recap.ts';

interface MatchScreenProps {
  client: MatchClient;
  /** Further buttons for the header. */
  tools?: ReactNode;
  /** Further controls for the menu. */
  menu?: ReactNode;
  /** A bar above the board. */
  banner?: ReactNode;
  /** More for the log's panel, on a screen that is wide enough to have one. */
  beside?: ReactNode;
  onRematch?: () => void;
  /** What the end screen offers before a plain rematch. */
  offer?: ReactNode;
  /** Its id on this device. Without one, a copy is saved there to be replayed. */
  storedAs?: string;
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
  beside,
  onRematch,
  offer,
  storedAs,
}: MatchScreenProps & { playable: Playable }): ReactElement {
  const snapshot = useSnapshot(client);
  const { view, log, deadlines, unsent, handOver, trouble, skipped, haste, isOverlooked } = snapshot;
  const undoing = useUndoing({ client, snapshot });
  const [menuOpen, setMenuOpen] = useState(false);
  const [witnessed] = useState(view.outcome === null);
  const decision = view.decisions.find(({ id }) => !unsent.includes(id));

  const recap = useRecap(playable.screen.story, snapshot);
  const canReplay = recap !== undefined && recap.glimpses.length > 1;
  // A replay belongs to one position, and ends if the game moves on beneath it.
  const [encoreAt, setEncoreAt] = useState<number>();
  const isReplaying = canReplay && encoreAt === log.at(-1)?.id;
  const toggleEncore = (): void => setEncoreAt(isReplaying ? undefined : log.at(-1)?.id);

  const choose = (choice: Choice, followUps?: readonly Choice[]): void => {
    if (decision)
      client.submit({ type: 'choose', seat: decision.seat, decision: decision.id, choice, followUps }).catch(report);
  };
  const lookAs = (viewer: Seat | 'public'): void => void client.lookAs?.(viewer).catch(report);
  const replay = async (moment?: number): Promise<void> => {
    const id = storedAs ?? (await importMatch(await client.exportSave())).id;
    navigate(moment === undefined ? `/replay/${id}` : `/replay/${id}?moment=${moment}`);
  };

  return (
    <ClientContext value={client}>
      <Stage
        {...{ playable, view, log, deadlines, decision, choose, isOverlooked }}
        haste={skipped ? 0 : haste}
        recap={recap?.lines}
        controls={(isRecapped) => (
          <Controls
            {...{ client, snapshot, isReplaying }}
            onReplay={isRecapped && canReplay ? toggleEncore : undefined}
          />
        )}
        beside={beside}
        onImpatience={() => client.skipPause?.()}
        tools={
          <>
            {tools}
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
                  {t('This is what {name} sees. {next} is to play.', {
                    name: namesOf(view, view.viewer),
                    next: namesOf(view, handOver),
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
                {...{ client, snapshot, witnessed, offer, onRematch }}
                outcome={view.outcome}
                onReplay={(moment) => void replay(moment).catch(report)}
              />
            )}
          </>
        }
        cover={
          isReplaying ? (
            <Encore {...playable} glimpses={recap.glimpses} {...{ log, isOverlooked }} onDone={toggleEncore} />
          ) : (
            handOver !== undefined &&
            view.viewer === 'public' && <Curtain key={handOver} snapshot={snapshot} seat={handOver} lookAs={lookAs} />
          )
        }
      />
      {menuOpen && (
        <Menu client={client} snapshot={snapshot} onClose={() => setMenuOpen(false)}>
          {playable.screen.Preferences && <playable.screen.Preferences />}
          {menu}
        </Menu>
      )}
    </ClientContext>
  );
}
