import { report } from '../../ui/index.ts';

/** Does something with the shelf, and shows why if it fails, as when the browser is full. Returns whether it worked. */
export function attempt(change: () => unknown): boolean {
  try {
    change();
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}
