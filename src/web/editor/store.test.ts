import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

test('a tab does not overwrite what another has drawn on the same arena', async () => {
  const stored = new Map<string, string>();
  const tab = new EventTarget();
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  const { change, useEditor } = await import('./store.ts');
  const rename = (name: string) => change({ ...useEditor.getState().arena, name });
  const keyNow = () => `overrule-arena:${useEditor.getState().id}`;

  rename('Shared');
  const key = keyNow();
  stored.set(key, 'the other tab’s work');
  tab.dispatchEvent(Object.assign(new Event('storage'), { key }));
  rename('Mine');
  expect(stored.get(key)).toBe('the other tab’s work');
  expect(stored.get(keyNow())).toContain('Mine');
});
