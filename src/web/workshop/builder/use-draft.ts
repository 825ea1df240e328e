import { useEffect, useRef, useState } from 'react';
import * as z from 'zod/mini';
import { equal, messageOf } from '../../../kernel/index.ts';
import { applyEdit, type Edit, type Edited } from '../../../workshop/editing/index.ts';
import type { DataRule } from '../../../workshop/index.ts';
import { useScreenState } from '../../app/screen-state.ts';
import { onShelfChange, readShelf, shelve, unshelve } from '../shelf/index.ts';
import { useStudio } from './studio.ts';

export interface DraftSource {
  readonly shelfKey: string;
  /** What the rule was before any edit, which is not worth a place on the shelf. */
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

/** A rule that is on the shelf after every edit. Its history lasts through a reload, Back and Forward. */
export function useDraft({ shelfKey, untouched, opened }: DraftSource): Draft {
  const studio = useStudio();
  const { workshop } = studio;
  const [rule, setRule] = useState(opened);
  const [unsaved, setUnsaved] = useState<string>();
  const [{ past, future }, setHistory] = useScreenState(`undo:${shelfKey}`, historySchema, { past: [], future: [] });
  const lastRun = useRef<unknown>(undefined);

  // Without this, the next edit here would wipe out what another tab has done to the same rule.
  useEffect(
    () =>
      onShelfChange(() => {
        const stored = readShelf().rules.find(({ key }) => key === shelfKey)?.file;
        const theirs = stored?.game === opened.game ? workshop.check(stored).rule : undefined;
        if (theirs) setRule((ours) => (equal(ours, theirs) ? ours : theirs));
      }),
    [shelfKey, opened, workshop],
  );

  const keep = (next: DataRule, run?: unknown): void => {
    lastRun.current = run;
    setRule(next);
    try {
      if (equal(next, untouched)) unshelve(shelfKey);
      else shelve(shelfKey, next);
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
