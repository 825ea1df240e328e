import { useRef, type CSSProperties, type ReactElement } from 'react';
import { BoardLayout, useFocusRescue } from '../layout/index.ts';
import type { BoardProps } from '../screen.ts';
import { ArenaView } from './arena/arena-view.tsx';
import styles from './board.module.css';
import { Hand } from './dock/hand.tsx';
import { Readout } from './dock/readout.tsx';
import { handleKey } from './keys.ts';
import { Roster } from './roster.tsx';
import { Banner } from './show/banner.tsx';
import { useShow } from './show/use-show.ts';
import { useThreats } from './threats/use-threats.ts';
import type { Slagpit } from './types.ts';
import { useControls } from './use-controls.ts';

export function Board(props: BoardProps<Slagpit>): ReactElement {
  const { view, decision, choose, tempo } = props;
  const show = useShow(props);
  const controls = useControls(view, decision, choose);
  const arena = useRef<HTMLDivElement>(null);
  const asked = show.playing ? undefined : decision;
  useFocusRescue(arena, `${asked?.id} ${controls.picked} ${controls.tool?.key}`);
  const threats = useThreats({ ...props, decision: asked }, controls.square);
  const dock = { ...props, show, controls, threats };

  return (
    <BoardLayout
      className={styles.board}
      style={{ '--tempo': tempo } as CSSProperties}
      onKeyDown={(event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Tab' || event.key === 'Shift') return;
        if (show.toRoll) {
          // The key is spent on the dice: neither the button in focus nor a held key may roll the next ones.
          event.preventDefault();
          if (!event.repeat) show.skip();
          return;
        }
        show.skip();
        if (!handleKey(event, view.world, controls)) return;
        event.preventDefault();
        arena.current?.focus({ preventScroll: true });
      }}
      status={<Roster view={view} world={show.world} onPick={controls.pick} />}
      field={
        <>
          <ArenaView ref={arena} view={view} decision={asked} show={show} controls={controls} threats={threats} />
          <Banner view={view} show={show} />
        </>
      }
      dock={<Readout {...dock} />}
      hand={<Hand {...dock} />}
      handUnder="dock"
    />
  );
}
