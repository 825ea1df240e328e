import type { ReactElement } from 'react';
import { namesOf } from '../games/words.ts';
import type { MatchClient, Snapshot } from '../match/client.ts';
import { Button, Dialog, IconButton, report, spendInput } from '../ui/index.ts';
import { Bar } from './stage.tsx';

interface UndoProps {
  client: MatchClient;
  snapshot: Snapshot;
}

export function UndoButton({ client, snapshot: { undo, undoRequest, seats } }: UndoProps): ReactElement | null {
  if (seats.length === 0) return null;
  const hint = undo ? (undo.consent.length > 0 ? 'Ask to undo' : 'Undo') : 'There is nothing to undo';
  return (
    <IconButton
      icon="undo"
      label="Undo"
      title={hint}
      disabled={!undo || undoRequest !== undefined}
      onClickCapture={spendInput}
      onClick={() => undo && void client.undo(undo.seat).catch(report)}
    />
  );
}

/** Asks the people at this device for their consent, or says whose is awaited. */
export function UndoConsent({ client, snapshot: { view, seats, undoRequest } }: UndoProps): ReactElement | null {
  if (!undoRequest) return null;
  const asker = namesOf(view, undoRequest.seat);
  const here = undoRequest.waitingFor.filter((seat) => seats.includes(seat));
  const [first] = here;
  const agree = async (): Promise<void> => {
    for (const seat of here) await client.answerUndo(seat, true);
  };

  if (first === undefined) {
    return (
      <Bar>
        <p role="status">
          {asker} asks to undo. Waiting for {namesOf(view, ...undoRequest.waitingFor)}.
        </p>
        {seats.includes(undoRequest.seat) && (
          <Button size="small" onClick={() => void client.answerUndo(undoRequest.seat, false).catch(report)}>
            Withdraw
          </Button>
        )}
      </Bar>
    );
  }
  return (
    <Dialog
      title={`${asker} asks to undo`}
      actions={
        <>
          <Button onClick={() => void client.answerUndo(first, false).catch(report)}>Refuse</Button>
          <Button variant="primary" onClick={() => void agree().catch(report)}>
            Agree
          </Button>
        </>
      }
    >
      <p>
        Since {asker}’s last choice, dice were rolled, something was revealed or someone else has played. To go back
        needs the consent of {namesOf(view, ...here)}.
      </p>
    </Dialog>
  );
}
