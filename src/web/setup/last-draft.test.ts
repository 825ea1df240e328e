import { afterEach, expect, test, vi } from 'vitest';
import v2 from '../../../test/fixtures/browser-storage/v2-setup.local-storage.json' with { type: 'json' };
import { LAST_BELL } from '../../../test/own-rules.ts';
import { stubStorage, stubStorageOf } from '../../../test/storage.ts';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { recallDraft, rememberDraft } from './last-draft.ts';

const KEY = 'overrule-setup-slagpit';

afterEach(() => vi.unstubAllGlobals());

test('a set-up of version 2 comes back with its own rule and numbers, and is stored again as it was', () => {
  stubStorageOf(v2);
  const draft = recallDraft(slagpitGame)!;
  expect(draft).toMatchObject({ own: [LAST_BELL], options: { 'last-bell': { bellsToWin: 4 }, base: { heat: 3 } } });
  const items = stubStorage();
  rememberDraft(slagpitGame, draft);
  expect(JSON.parse(items[KEY])).toEqual(v2[KEY]);
});

test('a set-up from a later release is not offered', () => {
  stubStorageOf({ [KEY]: { ...v2[KEY], version: 3 } });
  expect(recallDraft(slagpitGame)).toBeUndefined();
});
