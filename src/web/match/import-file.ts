import { SAVE_LIMITS } from '../../kernel/index.ts';
import { readFile } from '../ui/index.ts';
import { importMatch, type MatchCard } from './local/index.ts';

/** Adds the save that someone picked to this device's matches. */
export async function importSaveFile(file: File): Promise<MatchCard> {
  return importMatch(await readFile(file, SAVE_LIMITS));
}
