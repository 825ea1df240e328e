import { useState, type ReactElement } from 'react';
import type { RoomId } from '../../../../games/brinelock/types.ts';
import { deadlineOf, type Seat } from '../../../../kernel/index.ts';
import type { HackView } from '../../../../puzzles/index.ts';
import { Terminal } from '../../../hack/terminal.tsx';
import type { DiveBoardProps } from '../types.ts';
import { nameOf } from '../words.ts';

interface Session {
  readonly seat: Seat;
  readonly room: RoomId;
  readonly hack: HackView;
}

/** The terminal, while a hack runs and until its verdict has been read. */
export function useDeepHack({ view, decision, choose, deadlines }: DiveBoardProps): ReactElement | undefined {
  const current = (view.rules['deep-hack']?.state ?? undefined) as Session | undefined;
  // Play goes on at once after a hack, so the hacker's verdict is held here until they close it.
  const [verdict, setVerdict] = useState<{ session: Session; read: boolean }>();
  const over = current?.hack.phase === 'over';
  if (current && over && current.hack.solution?.word !== verdict?.session.hack.solution?.word) {
    setVerdict({ session: current, read: false });
  }

  const holding = verdict && !verdict.read && (over || verdict.session.seat === view.viewer);
  const session = current && !over ? current : holding ? verdict.session : undefined;
  if (!session) return undefined;

  const waiting = view.waiting.find(({ seat }) => seat === session.seat);
  const playing = view.decisions.some(({ kind }) => kind === 'hack');
  return (
    <Terminal
      title={`${nameOf(view, session.seat)} · ${view.world.rooms[session.room]?.name}`}
      view={session.hack}
      deadline={waiting && deadlineOf(deadlines, waiting)}
      onMove={playing ? (move) => decision && choose(move) : undefined}
      onClose={() => setVerdict({ session, read: true })}
    />
  );
}
