import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import type { LogEntry } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { linesOf } from '../play/log.tsx';
import { Button, Dialog, IconButton } from '../ui/index.ts';
import type { InRoom } from './connection.ts';
import { recall, remember } from './memory.ts';
import styles from './online.module.css';

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The entries that came while this page was shut, hidden or cut off, and the way to put them aside. */
function useMissed({ room: { code }, state: { log, link } }: InRoom): [readonly LogEntry[], () => void] {
  const last = log.at(-1)?.id ?? 0;
  const isHere = useSyncExternalStore(onVisibility, () => !document.hidden) && link === 'open';
  const [mark, setMark] = useState(() => ({ seen: recall(code).seen ?? last, wasHere: false, after: 0, until: 0 }));
  if (isHere && !mark.wasHere) {
    setMark({ ...mark, wasHere: true, ...(last > mark.seen && { seen: last, after: mark.seen, until: last }) });
  } else if (isHere ? mark.seen !== last : mark.wasHere) {
    setMark({ ...mark, wasHere: isHere, seen: isHere ? last : mark.seen });
  }
  useEffect(() => remember(code, { seen: mark.seen }), [code, mark.seen]);
  return [log.filter(({ id }) => id > mark.after && id <= mark.until), () => setMark({ ...mark, until: 0 })];
}

export function Missed(inRoom: InRoom): ReactElement | null {
  const [entries, dismiss] = useMissed(inRoom);
  const [open, setOpen] = useState(false);
  const lines = linesOf(entries);
  if (lines.length === 0) return null;
  const close = (): void => {
    setOpen(false);
    dismiss();
  };
  return (
    <>
      <p role="status" className={styles.away}>
        {t('Play went on while you were away.')}
      </p>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('See what happened')}
      </Button>
      <IconButton icon="close" size="small" label={t('Dismiss')} onClick={close} />
      {open && (
        <Dialog title={t('While you were away')} onClose={close}>
          <ol className={styles.lines}>
            {lines.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
