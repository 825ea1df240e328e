import type { ReactElement, ReactNode } from 'react';
import * as z from 'zod/mini';
import type { LogEntry, View } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import { Button } from '../ui/index.ts';
import { dataRulesIn } from './data-rules.ts';
import { Bar } from './stage.tsx';

interface StoppedProps {
  readonly view: View;
  readonly log: readonly LogEntry[];
  /** The other things that can be done about it. */
  readonly children?: ReactNode;
}

const SEEN = z.array(z.string());

/** Tells of each data rule that has been stopped, until that is put away. The log announces it to a screen reader. */
export function StoppedNotice({ view, log, children }: StoppedProps): ReactElement | null {
  const [seen, setSeen] = useScreenState('stopped', SEEN, []);
  const stops = dataRulesIn(view).flatMap(([id, { stopped }]) => {
    if (stopped === undefined) return [];
    // After an undo it may be stopped again, in an entry with a new id.
    const entry = log.findLast(({ events }) =>
      events.some(({ type, rules }) => type === 'rule-stopped' && rules?.includes(id)),
    );
    return { key: `${id} ${entry?.id}`, stopped };
  });
  const stop = stops.find(({ key }) => !seen.includes(key));
  if (!stop || view.outcome) return null;
  return (
    <Bar>
      <p>{stop.stopped}</p>
      {children}
      <Button size="small" onClick={() => setSeen([...seen, stop.key])}>
        {t('Play on')}
      </Button>
    </Bar>
  );
}
