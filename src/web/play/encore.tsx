import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { must, type LogEntry } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { TEMPOS, useSettings } from '../app/settings.ts';
import type { Playable } from '../games/load.ts';
import { Boundary, Icon, useMedia, useScreen } from '../ui/index.ts';
import styles from './encore.module.css';
import { logBefore } from './fresh.ts';
import { linesOf } from './log.tsx';
import type { Glimpse } from './recap.ts';
import stage from './stage.module.css';

interface EncoreProps extends Playable {
  glimpses: readonly Glimpse[];
  log: readonly LogEntry[];
  isOverlooked: boolean | undefined;
  onDone: () => void;
}

/** How long the first position and the last stand still, in milliseconds at normal speed. */
const BREATH = 700;
const NO_DEADLINES = {};
const ignore = (): void => undefined;

/** Plays a few earlier moves again, on a board of its own that lies over the game's. A tap ends it. */
export function Encore({ definition, screen, glimpses, log, isOverlooked, onDone }: EncoreProps): ReactElement {
  useScreen();
  const [index, setIndex] = useState(0);
  const [heldBack, holdBack] = useState(0);
  const { view, length } = must(glimpses[index]);
  const from = glimpses[index - 1]?.length ?? length;
  const [shown, fresh] = useMemo(() => [log.slice(0, length), log.slice(from, length)], [log, from, length]);
  const rules = definition.rules.filter(({ id }) => id in view.rules);

  // Someone who asks to see it again wants it no faster than normal.
  const pace = useSettings(({ speed }) => Math.max(TEMPOS[speed], 1));
  const tempo = useMedia('(prefers-reduced-motion: reduce)') ? 0 : pace;
  const isLast = index === glimpses.length - 1;
  const lasts = pace * (screen.beat(fresh.flatMap(({ events }) => events)) + (index === 0 || isLast ? BREATH : 0));
  const goOn = useEffectEvent(() => (isLast ? onDone() : setIndex(index + 1)));
  useEffect(() => {
    const timer = setTimeout(goOn, lasts);
    return () => clearTimeout(timer);
  }, [index, lasts]);

  return (
    <div className={styles.encore} role="presentation" onClick={onDone}>
      <div className={stage.board} inert>
        <Boundary resetOn={view} fallback={() => null}>
          <screen.Board
            {...{ view, fresh, tempo, holdBack, rules, isOverlooked }}
            log={shown}
            decision={undefined}
            deadlines={NO_DEADLINES}
            choose={ignore}
            showRule={ignore}
          />
        </Boundary>
      </div>
      <p className={styles.caption} role="status">
        <b>
          <Icon name="undo" size={16} /> {t('Replay')}
        </b>
        {index > 0 && linesOf(logBefore(shown, heldBack).slice(-5)).at(-1)?.text}
      </p>
    </div>
  );
}
