import { must } from '../data/must.ts';

/** What `import.meta.glob` found in the rules' folders, by rule id. */
export function byRule<Part>(files: Readonly<Record<string, Part>>): ReadonlyMap<string, Part> {
  return new Map(Object.entries(files).map(([file, part]) => [must(/\/rules\/([^/.]+)/.exec(file)?.[1]), part]));
}
