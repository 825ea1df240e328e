import { useState, type ReactElement, type ReactNode } from 'react';
import { rich, t } from '../app/language.ts';
import { namesOf } from '../games/words.ts';
import type { MatchClient, Snapshot, UndoRequest } from '../match/client.ts';
import { Button, Confirm, Dialog, IconButton, report, spendInput, useScreen } from '../ui/index.ts';
import { linesOf } from './log.tsx';
import { Bar } from './stage.tsx';
import styles from './undo.module.css';

interface UndoProps {
  client: MatchClient;
  snapshot: Snapshot;
}

/** How another's request is shown. When it is put aside, only the Undo button tells of it. */
type Stance = 'bar' | 'aside' | 'open';

interface Undoing extends UndoProps {
  stance: Stance;
  setStance: (stance: Stance) => void;
}

/** What `UndoButton` and `UndoNotice` share. Each request starts as a bar, or aside while the viewer is against a clock. */
export function useUndoing({ client, snapshot }: UndoProps): Undoing {
  const { undoRequest, view } = snapshot;
  const request = undoRequest && `${undoRequest.seat} ${undoRequest.from}`;
  const first = view.decisions.some(({ timer }) => timer) ? 'aside' : 'bar';
  const [taken, take] = useState<{ request: typeof request; stance?: Stance }>({ request });
  if (taken.request !== request) take({ request });
  return { client, snapshot, stance: taken.stance ?? first, setStance: (stance) => take({ request, stance }) };
}

export function UndoButton({ client, snapshot, setStance }: Undoing): ReactElement | null {
  const { view, seats, undo, undoRequest } = snapshot;
  const [confirming, setConfirming] = useState(false);
  if (seats.length === 0) return null;
  if (undoRequest) {
    return (
      <IconButton
        icon="undo"
        variant="primary"
        label={t('{name} asks to undo', { name: namesOf(view, undoRequest.seat) })}
        onClick={() => setStance('open')}
      />
    );
  }

  const asks = undo !== undefined && undo.consent.length > 0;
  const takeBack = (): void => {
    setConfirming(false);
    if (undo) client.undo(undo.seat).catch(report);
  };
  return (
    <>
      <IconButton
        icon="undo"
        label={t('Undo')}
        title={undo ? (asks ? t('Ask to undo') : t('Undo')) : t('There is nothing to undo')}
        disabled={!undo}
        onClickCapture={spendInput}
        onClick={view.outcome && !asks ? () => setConfirming(true) : takeBack}
      />
      {confirming && (
        <Confirm
          title={t('Reopen this game?')}
          yes={t('Undo and play on')}
          no={t('Keep the result')}
          onYes={takeBack}
          onNo={() => setConfirming(false)}
        >
          {t('Taking back the last choice removes the result.')}
        </Confirm>
      )}
    </>
  );
}

/** Tells of a request. Only one that was made at this device opens a dialog by itself. */
export function UndoNotice(undoing: Undoing): ReactElement | null {
  const request = undoing.snapshot.undoRequest;
  return request ? <Request {...undoing} request={request} /> : null;
}

function Request({ client, snapshot, stance, setStance, request }: Undoing & { request: UndoRequest }): ReactElement {
  const { view, seats, log } = snapshot;
  const asker = namesOf(view, request.seat);
  const isOurs = seats.includes(request.seat);
  const here = request.waitingFor.filter((seat) => seats.includes(seat));
  const isSharedScreen = isOurs && here.length > 0;
  const awaited = namesOf(view, ...request.waitingFor);
  const lines = linesOf(log.filter(({ id }) => id >= request.from));

  const refuse = (): void => void client.answerUndo(here[0] ?? request.seat, false).catch(report);
  const agree = async (): Promise<void> => {
    for (const seat of here) await client.answerUndo(seat, true);
  };
  const withdraw = isOurs && (
    <Button size="small" onClick={refuse}>
      {t('Withdraw')}
    </Button>
  );

  return (
    <>
      {stance !== 'aside' && !isSharedScreen && (
        <RequestBar>
          <p role="status">
            {t('{name} asks to undo.', { name: asker })}{' '}
            {here.length === 0 && t('Waiting for {names}.', { names: awaited })}
          </p>
          {withdraw}
          {here.length > 0 && (
            <Button size="small" onClick={() => setStance('open')}>
              {t('Answer')}
            </Button>
          )}
          <IconButton icon="close" size="small" label={t('Put aside')} onClick={() => setStance('aside')} />
        </RequestBar>
      )}
      {(stance === 'open' || isSharedScreen) && (
        <Dialog
          title={
            isSharedScreen ? t('Undo {asker}’s last choice?', { asker }) : t('{name} asks to undo', { name: asker })
          }
          onClose={isSharedScreen ? refuse : () => setStance('aside')}
          unasked
          actions={
            here.length === 0 ? (
              withdraw
            ) : (
              <>
                <Button onClick={refuse}>{t('Refuse')}</Button>
                <Button variant="primary" onClick={() => void agree().catch(report)}>
                  {t('Agree')}
                </Button>
              </>
            )
          }
        >
          <p>
            {rich(
              'It needs the consent of <b>{awaited}</b>. It takes back {asker}’s last choice and all that came after it.',
              { awaited, asker },
            )}
          </p>
          {lines.length > 0 && (
            <ol className={styles.lines}>
              {lines.map(({ text }, index) => (
                <li key={index}>{text}</li>
              ))}
            </ol>
          )}
        </Dialog>
      )}
    </>
  );
}

/** It moves the board as it comes and goes, so a press that was aimed before then is void. */
function RequestBar({ children }: { children: ReactNode }): ReactElement {
  useScreen();
  return <Bar>{children}</Bar>;
}
