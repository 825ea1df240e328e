import { afterEach, expect, test, vi } from 'vitest';
import firstGames from '../../../test/fixtures/browser-storage/v1-first-games.local-storage.json' with { type: 'json' };
import language from '../../../test/fixtures/browser-storage/v1-language.local-storage.json' with { type: 'json' };
import { stubStorageOf } from '../../../test/storage.ts';
import { useClimbs } from '../setup/ladder.ts';
import { useChosenLanguage } from './phrases.ts';

/** What a store holds once it has read this storage, as it does when a page loads. It is then put back as it was. */
async function opened(store, fixture: object) {
  const before = store.getState();
  stubStorageOf(fixture);
  await store.persist.rehydrate();
  const state = store.getState();
  store.setState(before, true);
  return state;
}

afterEach(() => vi.unstubAllGlobals());

test('the first games that version 1 stored are still known', async () => {
  expect(await opened(useClimbs, firstGames)).toEqual({
    games: { slagpit: { rules: 5, matches: ['mjl3k0xs-a1b2c3', 'mjl4p2qe-d4e5f6'] } },
  });
});

test('the language that version 1 stored is still chosen, unless there is no such language', async () => {
  expect(await opened(useChosenLanguage, language)).toEqual({ code: 'pl' });
  const unknown = { 'overrule-language': { state: { code: 'tlh' }, version: 1 } };
  expect(await opened(useChosenLanguage, unknown)).toEqual({ code: undefined });
});
