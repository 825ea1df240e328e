import { Unzip, UnzipInflate } from 'fflate';
import { describeSize, InputError, msg } from '../kernel/index.ts';
import { IMPORT_LIMITS } from './limits.ts';

export interface MapFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Deflate gives at most about a thousand bytes for one, so a bomb is stopped within 4 MB of its limit. */
export const SLICE = 4096;

/** What macOS packs beside each file, and other hidden files. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.[^/.])|\/$/;

export const isZip = (bytes: Uint8Array): boolean => bytes.subarray(0, 4).join() === '80,75,3,4';

/** These files, with the files of each zip archive in its place. Throws `InputError`. */
export function unpacked(files: readonly MapFile[]): MapFile[] {
  const used = { files: 0, bytes: 0 };
  const use = (what: keyof typeof used, count: number) => {
    if ((used[what] += count) <= IMPORT_LIMITS[what]) return;
    const limit =
      what === 'files'
        ? msg('{count, plural, one {# file} other {# files}}', { count: IMPORT_LIMITS.files })
        : describeSize(IMPORT_LIMITS.bytes);
    throw new InputError(msg('The archive holds more than {limit}.', { limit }));
  };
  return files.flatMap((file) => (isZip(file.bytes) ? unzipped(file.bytes, use) : file));
}

function unzipped(zip: Uint8Array, use: (what: 'files' | 'bytes', count: number) => void): MapFile[] {
  const entries: { name: string; chunks: Uint8Array[] }[] = [];
  const stream = new Unzip((entry) => {
    use('files', 1);
    const chunks: Uint8Array[] = [];
    if (!CLUTTER.test(entry.name)) entries.push({ name: entry.name, chunks });
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      use('bytes', chunk.length);
      chunks.push(chunk);
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += SLICE) stream.push(zip.subarray(at, at + SLICE), at + SLICE >= zip.length);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(msg('The archive is damaged, cut short or locked. Unpack it, and pick its files.'), {
      cause: error,
    });
  }
  return entries.map(({ name, chunks }) => {
    const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
    chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
    return { name, bytes };
  });
}

const partsOf = (path: string) => path.normalize().toLowerCase().split(/[\\/]/);

/** The file that a map means by a path. A browser reveals no folders, so it goes by name, and then by nearness. */
export function fileBeside(map: MapFile, path: string, files: readonly MapFile[]): MapFile | undefined {
  const wanted: string[] = [];
  for (const part of [...partsOf(map.name).slice(0, -1), ...partsOf(path)]) {
    if (part === '..') wanted.pop();
    else if (part !== '.') wanted.push(part);
  }
  const namesakes = files.filter(({ name }) => partsOf(name).at(-1) === wanted.at(-1));
  return namesakes.find(({ name }) => partsOf(name).join() === wanted.join()) ?? namesakes[0];
}
