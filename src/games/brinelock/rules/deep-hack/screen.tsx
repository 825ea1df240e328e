import { useState, type ReactElement } from 'react';
import { t } from '../../../../web/app/language.ts';
import type { DeepHackView } from './rule.ts';
import { deadlineOf } from '../../../../kernel/index.ts';
import { Terminal, type TerminalProps } from '../../../../web/hack/terminal.tsx';
import { useBotsHeld } from '../../../../web/play/hold.ts';
import { Button, Dialog } from '../../../../web/ui/index.ts';
import { nameOf } from '../../../../web/games/words.ts';
import type { RuleScreenProps } from '../../../../web/games/brinelock/rule-screens.tsx';
import type { DiveBoardProps } from '../../../../web/games/brinelock/types.ts';
import styles from './screen.module.css';

interface Seen {
  readonly shown: DeepHackView;
  /** Whether it was played on this screen. */
  readonly played: boolean;
  readonly closed: boolean;
}

interface Showing extends TerminalProps, Pick<Seen, 'played'> {
  /** The hack ended the turn on a shared screen, and the hacker has yet to read the verdict. */
  readonly isOverCurtain: boolean;
}

export default function DeepHack({ children, ...props }: RuleScreenProps): ReactElement {
  const showing = useTerminal(props);
  useBotsHeld(showing?.played === true);
  return (
    <>
      <div className={styles.board} inert={showing !== undefined}>
        {children}
      </div>
      {showing && <Overlay {...showing} />}
    </>
  );
}

function Overlay({ isOverCurtain, onClose, ...terminal }: Showing): ReactElement {
  return isOverCurtain ? (
    <Dialog
      title={t('Before you pass the screen')}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          {t('Continue')}
        </Button>
      }
    >
      <div>
        <Terminal {...terminal} />
      </div>
    </Dialog>
  ) : (
    <div className={styles.terminal}>
      <Terminal {...terminal} onClose={onClose} />
    </div>
  );
}

/** The terminal, while a hack runs and until its verdict has been closed. */
function useTerminal({ view, decision, choose, deadlines }: DiveBoardProps): Showing | undefined {
  const current = view.rules['deep-hack']?.state as DeepHackView | undefined;
  const playing = view.decisions.some(({ kind }) => kind === 'hack');
  const [seen, setSeen] = useState<Seen>();
  if (current && current !== seen?.shown) {
    const over = current.hack.phase === 'over';
    const closed = over && seen?.closed === true && seen.shown.hack.solution?.word === current.hack.solution?.word;
    setSeen({ shown: current, played: playing || (over && seen?.played === true), closed });
  }

  // Online, play goes on at once, so the hacker's own verdict is held here after the game has let go of it.
  const isUnread = seen?.played === true && seen.shown.hack.phase === 'over';
  const isOverCurtain = isUnread && view.viewer === 'public';
  const held = isOverCurtain || (isUnread && seen.shown.seat === view.viewer);
  if (!seen || seen.closed || !(current || held)) return undefined;

  const { seat, room, hack } = seen.shown;
  const waiting = view.waiting.find((each) => each.seat === seat);
  return {
    isOverCurtain,
    played: seen.played,
    title: `${nameOf(view, seat)} · ${view.world.rooms[room]?.name}`,
    view: hack,
    deadline: waiting && deadlineOf(deadlines, waiting),
    onMove: playing ? (move) => decision && choose(move) : undefined,
    onClose: () => setSeen({ ...seen, closed: true }),
  };
}
