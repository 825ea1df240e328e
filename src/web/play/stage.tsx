import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { findMode } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import type { BoardProps } from '../games/screen.ts';
import {
  Boundary,
  Dialog,
  Header,
  IconButton,
  messageOf,
  Notice,
  useMedia,
  usePageIdentity,
  useScreen,
} from '../ui/index.ts';
import { logBefore, useFresh } from './fresh.ts';
import { linesOf, Log } from './log.tsx';
import { useTempo } from './preferences.tsx';
import { RulesDialog } from './rules-dialog.tsx';
import styles from './stage.module.css';
import { Tallies } from './tallies.tsx';
import { Ticker } from './ticker.tsx';

interface StageProps extends Pick<BoardProps, 'view' | 'log' | 'decision' | 'choose' | 'deadlines' | 'isOverlooked'> {
  playable: Playable;
  /** Buttons for the header. */
  tools?: ReactNode;
  /** Bars above the board. */
  above?: ReactNode;
  /** Whether one of those is a lesson's or a scene's guide. */
  guided?: boolean;
  /** Bars beneath the board. */
  below?: ReactNode;
  /** More for the log's panel, on a screen that is wide enough to have one. */
  beside?: ReactNode;
  /** Drawn over the board, which is then out of reach. */
  cover?: ReactNode;
  /** Buttons to go beside the latest line of the log, which is then shown on any screen. */
  controls?: (isRecapped: boolean) => ReactNode;
  /** What is said in place of that line, once the board has caught up. */
  recap?: readonly string[];
  /** The share of their usual length that animations take. At 0 the view is shown at once, whatever the speed. */
  haste?: number;
  /** Called on any tap or key on the board, as those also skip its animations. */
  onImpatience?: () => void;
}

/** A game's board with its log and its rules, as play and replay both show it. */
export function Stage({
  playable,
  tools,
  above,
  guided,
  below,
  beside,
  cover,
  controls,
  recap,
  haste = 1,
  onImpatience,
  ...board
}: StageProps): ReactElement {
  const { definition, screen } = playable;
  const { view, log, decision } = board;
  usePageIdentity(definition.title, definition.id);
  const play = useRef<HTMLDivElement>(null);
  useScreen(`${view.viewer} ${decision?.id} ${Boolean(cover)}`, play);
  const fresh = useFresh(log);
  const tempo = useTempo();
  const [heldBack, holdBack] = useState(0);
  const told = useMemo(() => logBefore(log, heldBack), [log, heldBack]);
  const wide = useMedia('(width >= 1100px)');
  // A guide says what is going on, and on a short screen the board needs the ticker's room.
  const ticking = useMedia(guided ? '(height >= 760px)' : '(height >= 480px)');
  const [panel, setPanel] = useState(true);
  const [sheet, setSheet] = useState(false);
  const [ruleShown, showRule] = useState<string>();
  const ruleIds = Object.keys(view.rules).join(' ');
  const rules = useMemo(
    () => definition.rules.filter(({ id }) => ruleIds.split(' ').includes(id)),
    [definition, ruleIds],
  );

  const fullLog = <Log log={told} rules={rules} topicOf={screen.topicOf} showRule={showRule} />;
  const latest = linesOf(told.slice(-5)).at(-1)?.text ?? t('The game begins.');
  const recapped = heldBack === 0 ? recap : undefined;
  const openLog = wide ? () => setPanel(true) : () => setSheet(true);
  const ticker = (
    <Ticker lines={recapped ?? [latest]} isRecap={Boolean(recapped)} onOpen={wide && panel ? undefined : openLog}>
      {controls?.(Boolean(recapped))}
    </Ticker>
  );

  return (
    <div className={styles.stage}>
      <Header>
        <h1 className={styles.title}>
          <span>{definition.title}</span> <small>{findMode(definition.modes, view.mode).title}</small>
        </h1>
        {!ticking && controls && ticker}
        <IconButton icon="book" label={t('Rules')} onClick={() => showRule('')} />
        {wide && (
          <IconButton
            icon="log"
            label={panel ? t('Hide the log') : t('Show the log')}
            onClick={() => setPanel(!panel)}
          />
        )}
        {!wide && !ticking && !controls && <IconButton icon="log" label={t('Open the log')} onClick={openLog} />}
        {tools}
      </Header>
      <main className={styles.main}>
        <div ref={play} className={styles.play}>
          {above}
          <Tallies view={view} />
          <div className={styles.frame}>
            <div
              className={styles.board}
              inert={Boolean(cover)}
              data-decision={decision?.id}
              onPointerDownCapture={onImpatience}
              onKeyDownCapture={onImpatience}
            >
              <Boundary
                resetOn={view}
                fallback={(error) => (
                  <Notice tone="error">
                    {t('The board cannot be drawn ({reason}). The game is safe: undo and export still work.', {
                      reason: messageOf(error),
                    })}
                  </Notice>
                )}
              >
                <screen.Board {...board} {...{ definition, fresh, holdBack, rules, showRule }} tempo={tempo * haste} />
              </Boundary>
            </div>
            {cover}
          </div>
          {below}
          {ticking && (controls ?? !(wide && panel)) && ticker}
        </div>
        {wide && panel && (
          <div className={styles.panel}>
            {fullLog}
            {beside}
          </div>
        )}
      </main>
      <div className="unseen" role="log" aria-label={t('Announcements')}>
        {linesOf(fresh).map(({ text }, index) => (
          <p key={`${fresh[0]?.id} ${index}`}>{text}</p>
        ))}
        {decision && <p key={decision.id}>{decision.prompt}</p>}
      </div>
      {sheet && !wide && (
        <Dialog title={t('Log')} onClose={() => setSheet(false)}>
          <div className={styles.sheet}>{fullLog}</div>
        </Dialog>
      )}
      {ruleShown !== undefined && (
        <RulesDialog {...playable} id={ruleShown} view={view} onClose={() => showRule(undefined)} />
      )}
    </div>
  );
}

/** A strip above or beneath the board, for a message and its buttons. */
export function Bar({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.bar}>{children}</div>;
}
