import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { GameEvent, LogEntry, RuleInfo } from '../../kernel/index.ts';
import { inOwnWords, t } from '../app/language.ts';
import { Button, Icon } from '../ui/index.ts';
import styles from './log.module.css';

interface Explanations {
  rules: readonly RuleInfo[];
  /** The id of the base rule that explains a type of event. */
  topicOf?: Readonly<Record<string, string>>;
  showRule: (id: string) => void;
}

const ENTRIES_AT_A_TIME = 80;
/** A reader who is within this many pixels of the end is kept there. */
const NEAR_THE_END = 48;

const isLine = ({ text }: GameEvent): boolean => text !== '';

export function linesOf(entries: readonly LogEntry[]): GameEvent[] {
  return entries.flatMap(({ events }) => events.filter(isLine).map(inOwnWords));
}

/** What has happened, oldest first. Each line comes after the roll that led to it, and links to its rule. */
export function Log({ log, ...explanations }: Explanations & { log: readonly LogEntry[] }): ReactElement {
  const [count, setCount] = useState(ENTRIES_AT_A_TIME);
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const follow = (): void => {
      if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
    };
    follow();
    // A dialog around the log has no size until it has opened.
    const frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  }, [log]);

  return (
    <div
      ref={box}
      className={styles.log}
      role="region"
      aria-label={t('Log')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
      }}
    >
      {log.length > count && (
        <Button size="small" onClick={() => setCount(count * 3)}>
          {t('Show earlier lines')}
        </Button>
      )}
      {!log.some(({ events }) => events.some(isLine)) && <small>{t('Every move and roll will be listed here.')}</small>}
      <ol>
        {log.slice(-count).map((entry) => (
          <Lines key={entry.id} entry={entry} {...explanations} />
        ))}
      </ol>
    </div>
  );
}

const Lines = memo(function Lines({ entry, ...explanations }: Explanations & { entry: LogEntry }) {
  const lines = linesOf([entry]);
  if (lines.length === 0) return null;
  return (
    <li>
      {lines.map((event, index) => (
        <Line key={index} event={event} {...explanations} />
      ))}
    </li>
  );
});

function Line({ event, rules, topicOf, showRule }: Explanations & { event: GameEvent }): ReactElement {
  const causes = rules.filter(({ id }) => event.rules?.includes(id));
  const topic = topicOf?.[event.type];
  return (
    <p className={styles.line} data-roll={event.type === 'roll'}>
      {event.audience && (
        <span className={styles.secret}>
          <Icon name="lock" size={12} /> {t('Secret')}
        </span>
      )}
      {inOwnWords(event).text}
      {causes.map(({ id, title }) => (
        <button key={id} type="button" className={styles.cause} onClick={() => showRule(id)}>
          {title}
        </button>
      ))}
      {topic && causes.length === 0 && (
        <button
          type="button"
          className={styles.why}
          aria-label={t('Why?')}
          title={t('Why?')}
          onClick={() => showRule(topic)}
        >
          ?
        </button>
      )}
    </p>
  );
}
