import type { Imported } from '../../importers/index.ts';
import { IMPORT_LIMITS } from '../../importers/limits.ts';
import { checkSize, within } from '../../kernel/index.ts';

/** Imports the picked map afresh, with these meanings for its unknown names. */
export type Importer = (meanings: Readonly<Record<string, string>>) => Imported;

const COMPANION = /\.(tsx|tsj|tx|tj|png|jpe?g|webp|svg)$/i;
const MAP = /\.(tmx|tmj|dd2vtt|uvtt|df2vtt)$/i;
const baseName = (path: string) => path.split(/[\\/]/).at(-1)?.toLowerCase();

/** A browser reveals no folders, so a map's tilesets and templates are found by name among the files picked with it. */
export async function importerOf(files: readonly [File, ...File[]]): Promise<Importer> {
  const map = files.find(({ name }) => MAP.test(name)) ?? files.find(({ name }) => !COMPANION.test(name)) ?? files[0];
  within(map.name, () => checkSize(map.size, IMPORT_LIMITS));
  const others = files
    .filter((file) => file !== map && file.size <= IMPORT_LIMITS.textBytes)
    .slice(0, IMPORT_LIMITS.companions);
  const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());
  const [{ importMap }, bytes, companions] = await Promise.all([
    import('../../importers/index.ts'),
    bytesOf(map),
    Promise.all(others.map(async (file) => [baseName(file.name), await bytesOf(file)] as const)),
  ]);
  const companion = (path: string) => companions.find(([name]) => name === baseName(path))?.[1];
  return (meanings) => within(map.name, () => importMap({ name: map.name, bytes }, { companion, meanings }));
}
