// The set-up page remembers what was last chosen for each game.
import { BASE, checkFormat, type GameDefinition, type StoredFormat } from '../../kernel/index.ts';
import { storeIfAble } from '../app/storage.ts';
import type { Draft } from '../games/screen.ts';
import { draftSchema } from './draft.ts';

const FORMAT: StoredFormat = { format: 'overrule-setup', name: 'a remembered set-up', version: 2 };

const keyOf = (definition: GameDefinition): string => `${FORMAT.format}-${definition.id}`;

export function rememberDraft(definition: GameDefinition, draft: Draft): void {
  // A release that reads only version 1 would offer the set-up without these.
  const version = (draft.own ?? draft.options[BASE]) ? 2 : 1;
  storeIfAble('localStorage', keyOf(definition), JSON.stringify({ format: FORMAT.format, version, ...draft }));
}

/** Nothing, if there is none or it no longer fits the game. */
export function recallDraft(definition: GameDefinition): Draft | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(keyOf(definition)) ?? '') as object;
    checkFormat(stored, FORMAT);
    return draftSchema(definition).parse(stored);
  } catch {
    return undefined;
  }
}
