// The run of questions that an edit leads to, and what the author is told and shown when it ends.
import { createContext, use, useEffect, useState, type Context } from 'react';
import { equal, must } from '../../../kernel/index.ts';
import { isWithin, stillIn, type Change, type Edited, type Note } from '../../../workshop/editing/index.ts';
import { pathName, type DataRule, type Path } from '../../../workshop/index.ts';
import { messageOf, report, spendInput } from '../../ui/index.ts';
import { useStudio } from './studio.ts';
import type { Draft } from './use-draft.ts';

export interface Question {
  /** It lapses if another tab changes the rule. */
  readonly rule: DataRule;
  readonly path: Path;
  /** The slot holds only a guess, which is neither shown nor worth keeping. */
  readonly isGuess: boolean;
  /** The guesses to be asked about next. */
  readonly next: readonly Path[];
  /** Its answers are one step of the history. */
  readonly run: object;
  readonly refusal?: string;
}

export interface Editing {
  readonly question: Question | undefined;
  /** What the last run of edits changed besides what was asked. */
  readonly notes: readonly Note[];
  /** Where the last run of edits ended. */
  readonly ended: Path | undefined;
  readonly ask: (path: Path) => void;
  /** Makes a change, and goes on to the next question. */
  readonly change: (path: Path, change: Change) => void;
  /** Makes a change, and stays with the question. */
  readonly adjust: (path: Path, change: Change) => void;
  /** Takes what the slot holds as the answer. */
  readonly accept: () => void;
  readonly close: () => void;
  readonly forget: () => void;
}

export function useEditingOf(draft: Draft): Editing {
  const { dialect } = useStudio();
  const [asked, setQuestion] = useState<Question>();
  const question = asked && equal(asked.rule, draft.rule) ? asked : undefined;
  const [notes, setNotes] = useState<readonly Note[]>([]);
  const [ended, setEnded] = useState<Path>();
  useEffect(() => ended && focusNear(ended), [ended]);

  const goOn = (rule: DataRule, at: Path, [path, ...next]: readonly Path[], run: object): void => {
    setQuestion(path && { rule, path, isGuess: true, next, run });
    if (!path) setEnded([...at]);
  };

  const attempt = (path: Path, change: Change, run: object): Edited | undefined => {
    try {
      const afresh = change.type === 'put' && question?.isGuess;
      return draft.edit(afresh ? { ...change, afresh, path } : { ...change, path }, run);
    } catch (error) {
      if (question) setQuestion({ ...question, refusal: messageOf(error) });
      else report(error);
      return undefined;
    }
  };

  return {
    question,
    notes,
    ended,
    ask(path) {
      setNotes([]);
      setQuestion({ rule: draft.rule, path, isGuess: false, next: [], run: {} });
    },
    change(path, change) {
      spendInput();
      const run = question?.run ?? {};
      const edited = attempt(path, change, run);
      if (!edited) return;
      // The clause has moved down if something was declared for it.
      const waiting = (question?.next ?? []).map((each) => each.with(1, must(edited.at[1])));
      const next = [...edited.guesses, ...stillIn(dialect, edited.rule, waiting)];
      const news = edited.notes.filter((note) => !next.some((guess) => isWithin(note.path, guess)));
      setNotes(question ? [...notes, ...news] : news);
      goOn(edited.rule, edited.at, next, run);
    },
    adjust(path, change) {
      const edited = question && attempt(path, change, question.run);
      if (edited) setQuestion({ ...question, rule: edited.rule, refusal: undefined });
    },
    accept: () => question && goOn(question.rule, question.path, question.next, question.run),
    close: () => question && goOn(question.rule, question.path, [], question.run),
    forget() {
      setNotes([]);
      setEnded(undefined);
    },
  };
}

/** Focuses a slot's control, or if that is gone, the control of what it was in. */
function focusNear(path: Path): void {
  for (let length = path.length; length > 0; length--) {
    const control = document.querySelector<HTMLElement>(`[data-path="${pathName(path.slice(0, length))}"]`);
    if (control) return control.focus();
  }
}

export const EditingContext: Context<Editing | undefined> = createContext<Editing | undefined>(undefined);

export const useEditing = (): Editing => must(use(EditingContext), 'the editing of a rule');
