/** "1 wound", "2 wounds". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const SMALL = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** A small number as a word, and any other in digits. */
export const spelt = (count: number): string => SMALL[count] ?? String(count);
