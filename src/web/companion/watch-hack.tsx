import type { ReactElement } from 'react';
import type { TableView } from '../../companion/index.ts';
import { deadlineOf, must } from '../../kernel/index.ts';
import { Terminal } from '../hack/terminal.tsx';
import { useTable } from './context.ts';

/** Another player's hack, as they see it. */
export function WatchedHack({ seat, hack }: TableView['hacks'][number]): ReactElement {
  const { view, deadlines } = useTable().snapshot;
  const waiting = view.waiting.find((each) => each.seat === seat);
  return (
    <Terminal title={must(view.seats[seat]).name} view={hack} deadline={waiting && deadlineOf(deadlines, waiting)} />
  );
}
