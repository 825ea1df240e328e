// The history entry holds only its name, and the values are in sessionStorage: browsers ration writes to the history,
// and a slider or a held key would use the ration up.
import { useCallback, useState } from 'react';
import * as z from 'zod/mini';
import { useHistoryEntry } from './location.ts';
import { storeIfAble } from './storage.ts';

/**
 * Like `useState`, but the value survives a reload, Back and Forward. It belongs to the current entry of the history,
 * so a new visit to the page starts from `initial`, as does a stored value that no longer fits `schema`.
 *
 * `name` tells it from the page's other values, and should say what it is about, as in `step:${match.id}`. The value
 * must be JSON. The setter keeps its identity for as long as the entry and the name do.
 */
export function useScreenState<Value>(
  name: string,
  schema: z.core.$ZodType<Value>,
  initial: NoInfer<Value> | (() => NoInfer<Value>),
): [Value, (value: Value) => void] {
  const key = `overrule-screen:${useHistoryEntry()}:${name}`;
  const open = (): { key: string; value: Value } => {
    try {
      return { key, value: z.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? '')) };
    } catch {
      return { key, value: initial instanceof Function ? initial() : initial };
    }
  };
  const [held, hold] = useState(open);
  const current = held.key === key ? held : open();
  if (current !== held) hold(current);

  const set = useCallback(
    (value: Value) => {
      hold({ key, value });
      storeIfAble('sessionStorage', key, JSON.stringify(value));
    },
    [key],
  );
  return [current.value, set];
}
