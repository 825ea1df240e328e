import { useState, type ReactElement } from 'react';
import { tapped, undoing } from '../../companion/index.ts';
import { isEvent } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { linesOf } from '../play/log.tsx';
import { Button, Dialog, IconButton, report, spendInput, toast } from '../ui/index.ts';
import { useTable } from './context.ts';
import { takeBack } from './taps.ts';

/** Takes back this device's last tap. If others have tapped since, it first shows all that would go with it. */
export function Undo(): ReactElement {
  const { client, snapshot } = useTable();
  const { undo, log } = snapshot;
  const [asking, setAsking] = useState(false);
  const own = log.findLastIndex(({ events }) =>
    events.some((it) => isEvent(it, tapped) && it.data.seat === undo?.seat),
  );
  const lost = log.slice(own).filter(({ events }) => events.some((it) => isEvent(it, tapped)));

  function press(): void {
    spendInput();
    if (lost.some(({ events }) => events.some((it) => undoing.isFinal(it)))) {
      toast(t('Undo cannot go back past a dealt puzzle, a result or a change of set-up. Correct the table by hand.'));
    } else if (lost.length > 1) setAsking(true);
    else undoIt();
  }

  function undoIt(): void {
    setAsking(false);
    if (undo) takeBack(client, undo.seat).catch(report);
  }

  return (
    <>
      <IconButton icon="undo" label={t('Undo')} disabled={!undo} onClick={press} />
      {asking && (
        <Dialog
          title={t('Undo all of this?')}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button variant="danger" icon="undo" onClick={undoIt}>
                {t('Undo it all')}
              </Button>
              <Button variant="primary" onClick={() => setAsking(false)}>
                {t('Keep it')}
              </Button>
            </>
          }
        >
          <p>
            {t(
              'Others have tapped since you did, and the log will show what you took back. To change only your own part, correct it by hand.',
            )}
          </p>
          <ol>
            {linesOf(lost).map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
