import type { Imported, ImportOptions, MapFile } from '../../importers/index.ts';
import { IMPORT_LIMITS } from '../../importers/limits.ts';
import { checkSize, InputError, listed, msg, within } from '../../kernel/index.ts';

export interface PickedMap {
  /** The map with nothing put right by hand. */
  readonly first: Imported;
  readonly import: (options: ImportOptions) => Imported;
  /** The address of a tileset's picture, if it was picked too. */
  readonly picture: (path: string) => string | undefined;
}

/** Those of the last pick, which the next one releases. */
const addresses = new Map<MapFile, string>();

function addressOf(file: MapFile): string {
  // A browser knows any other picture by its content.
  const type = /\.svg$/i.test(file.name) ? 'image/svg+xml' : 'image/png';
  const address = addresses.get(file) ?? URL.createObjectURL(new Blob([file.bytes.slice()], { type }));
  addresses.set(file, address);
  return address;
}

/** Every map among the picked files and in their zip archives. One that is refused does not stop the others. */
export async function pickMaps(picked: readonly File[], onRefused: (error: unknown) => void): Promise<PickedMap[]> {
  if (picked.length > IMPORT_LIMITS.files)
    throw new InputError(
      msg('Pick at most {most, plural, one {# file} other {# files}} at once.', { most: IMPORT_LIMITS.files }),
    );
  const total = picked.reduce((sum, { size }) => sum + size, 0);
  within(listed(picked.slice(0, 3).map(({ name }) => name)), () => checkSize(total, IMPORT_LIMITS));
  const [{ fileBeside, importAmong, mapsAmong, unpacked }, read] = await Promise.all([
    import('../../importers/index.ts'),
    Promise.all(picked.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }))),
  ]);
  for (const address of addresses.values()) URL.revokeObjectURL(address);
  addresses.clear();
  const files = unpacked(read);
  const maps = mapsAmong(files);
  // With no map by name, the first file is tried, and either is one or says what it is.
  return (maps.length > 0 ? maps : [...files, ...read].slice(0, 1)).flatMap((map) => {
    const picture = (path: string) => {
      const file = fileBeside(map, path, files);
      return file && addressOf(file);
    };
    const importWith = (options: ImportOptions) => importAmong(map, files, options);
    try {
      return { first: importWith({}), import: importWith, picture };
    } catch (error) {
      onRefused(error);
      return [];
    }
  });
}
