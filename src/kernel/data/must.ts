/** Returns a value that the caller knows to be there. Its absence is a bug, never bad input. */
export function must<V>(value: V | null | undefined, what = 'a value'): V {
  if (value === undefined || value === null) throw new Error(`Expected ${what}, but there is none.`);
  return value;
}
