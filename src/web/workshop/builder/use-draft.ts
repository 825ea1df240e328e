import { useEffect, useRef, useState } from 'react';
import * as z from 'zod/mini';
import { equal } from '../../../kernel/index.ts';
import { applyEdit, type Edit, type Edited } from '../../../workshop/editing/index.ts';
import type { DataRule } from '../../../workshop/index.ts';
import { useScreenState } from '../../app/screen-state.ts';
import { messageOf } from '../../ui/index.ts';
import { useStudio } from './studio.ts';

/** Where one rule is kept on this device. */
export interface RuleStore {
  readonly key: string;
  read(): DataRule | undefined;
  /** With nothing, takes it away. Throws an `InputError` if it cannot be kept. */
  write(rule: DataRule | undefined): void;
  subscribe(listener: () => void): () => void;
}

export interface DraftSource {
  readonly store: RuleStore;
  /** What the rule was before any edit, which is not worth keeping. */
  readonly untouched: DataRule;
  readonly opened: DataRule;
}

export interface Draft {
  readonly rule: DataRule;
  /** Why the last edit could not be kept on this device. */
  readonly unsaved: string | undefined;
  /** Throws an `InputError` if it is refused. Edits of one `run` that follow each other are undone together. */
  readonly edit: (edit: Edit, run?: unknown) => Edited;
  /** Each is absent where there is nothing to go to. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

const MOST_UNDONE = 50;
const historySchema = z.object({ past: z.array(z.unknown()), future: z.array(z.unknown()) });

/** A rule that is stored after every edit. Its history lasts through a reload, Back and Forward. */
export function useDraft({ store, untouched, opened }: DraftSource): Draft {
  const studio = useStudio();
  const { workshop } = studio;
  const [rule, setRule] = useState(opened);
  const [unsaved, setUnsaved] = useState<string>();
  const [{ past, future }, setHistory] = useScreenState(`undo:${store.key}`, historySchema, { past: [], future: [] });
  const lastRun = useRef<unknown>(undefined);

  // Without this, the next edit here would wipe out what another tab has done to the same rule.
  useEffect(
    () =>
      store.subscribe(() => {
        const stored = store.read();
        const theirs = stored?.game === opened.game ? workshop.check(stored).rule : undefined;
        if (theirs) setRule((ours) => (equal(ours, theirs) ? ours : theirs));
      }),
    [store, opened, workshop],
  );

  const keep = (next: DataRule, run?: unknown): void => {
    lastRun.current = run;
    setRule(next);
    try {
      store.write(equal(next, untouched) ? undefined : next);
      setUnsaved(undefined);
    } catch (error) {
      setUnsaved(messageOf(error));
    }
  };

  const stepTo = (stored: unknown, history: z.infer<typeof historySchema>) => (): void => {
    setHistory(history);
    keep(workshop.check(stored).rule ?? rule);
  };

  return {
    rule,
    unsaved,
    edit(edit, run) {
      const edited = applyEdit(studio, rule, edit);
      if (equal(edited.rule, rule)) return edited;
      const isSameRun = run !== undefined && run === lastRun.current;
      setHistory({ past: isSameRun ? past : [...past, rule].slice(-MOST_UNDONE), future: [] });
      keep(edited.rule, run);
      return edited;
    },
    undo: past.length > 0 ? stepTo(past.at(-1), { past: past.slice(0, -1), future: [rule, ...future] }) : undefined,
    redo: future.length > 0 ? stepTo(future[0], { past: [...past, rule], future: future.slice(1) }) : undefined,
  };
}
