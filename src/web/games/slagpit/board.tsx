import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import type { BoardProps } from '../screen.ts';
import { ArenaView } from './arena/arena-view.tsx';
import styles from './board.module.css';
import { Dock } from './dock/dock.tsx';
import { handleKey } from './keys.ts';
import { Question } from './question.tsx';
import { Roster } from './roster.tsx';
import { Banner } from './show/banner.tsx';
import { useShow } from './show/use-show.ts';
import type { Slagpit } from './types.ts';
import { useControls } from './use-controls.ts';

export function Board(props: BoardProps<Slagpit>): ReactElement {
  const { view, decision, choose, tempo } = props;
  const show = useShow(props);
  const controls = useControls(view, decision, choose);
  const arena = useRef<HTMLDivElement>(null);
  const asked = show.playing ? undefined : decision;

  useEffect(() => {
    // The button that picked a square or answered a decision is often gone after it, and the keyboard must not be left nowhere.
    if (document.activeElement === document.body) arena.current?.focus({ preventScroll: true });
  }, [asked?.id, controls.picked]);

  return (
    <div
      className={styles.board}
      style={{ '--tempo': tempo } as CSSProperties}
      onKeyDown={(event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Tab' || event.key === 'Shift') return;
        show.skip();
        if (!handleKey(event, view.world, controls)) return;
        event.preventDefault();
        arena.current?.focus({ preventScroll: true });
      }}
    >
      <Roster view={view} world={show.world} onPick={controls.pick} />
      <div className={styles.stage}>
        <ArenaView ref={arena} view={view} decision={asked} show={show} controls={controls} />
        <Banner view={view} show={show} />
        {asked && asked.kind !== 'turn' && (
          <Question key={asked.id} world={view.world} decision={asked} onChoose={controls.make} />
        )}
      </div>
      <Dock {...props} show={show} controls={controls} />
    </div>
  );
}
