import { createContext, useContext, useState, type Context } from 'react';
import type { Button, TableTypes, Tap, Tracker } from '../../companion/index.ts';
import { must, type GameDefinition, type Seat } from '../../kernel/index.ts';
import type { Snapshot } from '../match/client.ts';
import { messageOf, spendInput } from '../ui/index.ts';
import type { Send, TableClient } from './taps.ts';

/** What every part of a table's screen has to hand. */
export interface AtTable {
  readonly snapshot: Snapshot<TableTypes>;
  readonly client: TableClient;
  readonly definition: GameDefinition<TableTypes>;
  /** Every rule that the table knows, in play or not. */
  readonly trackers: readonly Tracker[];
  /** The seats of this device whose players have not left. With none, it only shows the table. */
  readonly seats: readonly Seat[];
  readonly send: Send;
  /** Sends a button's tap, after asking for the values that it lacks. `subject` is what it is done to. */
  readonly press: (button: Button, subject?: string) => void;
  readonly showRule: (id: string) => void;
  readonly showSheet: (name: SheetName) => void;
}

export type SheetName = 'log' | 'search' | 'votes' | 'result' | 'layout' | 'revise';

export interface SheetProps {
  readonly onClose: () => void;
}

export const TableContext: Context<AtTable | undefined> = createContext<AtTable | undefined>(undefined);

export function useTable(): AtTable {
  return must(useContext(TableContext), 'a table');
}

interface Submission {
  /** Does nothing while an earlier tap is on its way, so that a double tap counts once. */
  readonly submit: (tap: Tap) => void;
  /** Why the last tap was refused. */
  readonly refusal?: string;
}

/** Sending for a sheet, which stays open with its values if the tap is refused. */
export function useSubmission(onTaken?: () => void): Submission {
  const { send } = useTable();
  const [state, setState] = useState<{ sending?: true; refusal?: string }>({});
  return {
    refusal: state.refusal,
    submit(tap) {
      if (state.sending) return;
      spendInput();
      setState({ sending: true });
      send(tap).then(
        () => {
          setState({});
          onTaken?.();
        },
        (error: unknown) => setState({ refusal: messageOf(error) }),
      );
    },
  };
}
