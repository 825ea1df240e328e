import { useCallback, useEffect, useState, type ReactElement } from 'react';
import type { LogEntry } from '../../kernel/index.ts';
import { inOwnWords, t } from '../app/language.ts';
import { loadPlayable } from '../games/load.ts';
import { linesOf } from '../play/log.tsx';
import { recapOf } from '../play/recap.ts';
import { Button, Dialog, IconButton, Notice, useLoaded } from '../ui/index.ts';
import type { InRoom } from './connection.ts';
import { recall, remember } from './memory.ts';
import styles from './online.module.css';
import { useVisible } from './use-visible.ts';

/** Marks a place in the lobby, so that a game which starts without this page is missed from its beginning. */
export function useMissedStart({ client }: InRoom): void {
  useEffect(() => {
    remember(client.code, { seen: 0 });
    return () => {
      // It has started before this page's eyes, and bots may move while the board loads.
      if (client.state.log.length === 1) remember(client.code, { seen: undefined });
    };
  }, [client]);
}

/** The entries that came while this page was shut, hidden or cut off. They stay, through a reload too, until put aside. */
function useMissed({ room: { code }, state: { log, link } }: InRoom): [readonly LogEntry[], () => void] {
  const last = log.at(-1)?.id ?? 0;
  const isHere = useVisible() && link === 'open';
  const [mark, setMark] = useState(() => {
    const { seen = last, missed } = recall(code);
    return { seen, missed, wasHere: false };
  });
  const { seen, missed, wasHere } = mark;
  if (isHere && !wasHere)
    setMark({ seen: last, wasHere: true, missed: last > seen ? [missed?.[0] ?? seen, last] : missed });
  else if (isHere ? seen !== last : wasHere) setMark({ missed, wasHere: isHere, seen: isHere ? last : seen });
  useEffect(() => remember(code, { seen, missed }), [code, seen, missed]);
  const [after, until] = missed ?? [0, 0];
  return [log.filter(({ id }) => id > after && id <= until), () => setMark({ ...mark, missed: undefined })];
}

export function Missed(inRoom: InRoom): ReactElement | null {
  const { room, state } = inRoom;
  const [entries, dismiss] = useMissed(inRoom);
  const [open, setOpen] = useState(false);
  const [{ game, own }] = useState(room);
  const { value: playable } = useLoaded(useCallback(() => loadPlayable(game, own), [game, own]));
  const lines = linesOf(entries);
  if (lines.length === 0) return null;
  const seat = state.me?.seat ?? null;
  const recap = playable && seat !== null ? recapOf(playable.screen.story, entries, seat) : undefined;
  const summary = recap && [...recap.own, ...recap.news].map((event) => inOwnWords(event).text).join(' ');
  const close = (): void => {
    setOpen(false);
    dismiss();
  };
  return (
    <>
      <p role="status" className={styles.away}>
        <span>
          {t('Play went on while you were away.')} {summary}
        </span>
      </p>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('See what happened')}
      </Button>
      <IconButton icon="close" size="small" label={t('Dismiss')} onClick={close} />
      {open && (
        <Dialog title={t('While you were away')} onClose={close}>
          {summary && <Notice>{summary}</Notice>}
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
