import { report } from '../../ui/index.ts';

/** Makes a change to the shelf, and says why if the browser will not keep it. Returns whether it was made. */
export function attempt(change: () => unknown): boolean {
  try {
    change();
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}
