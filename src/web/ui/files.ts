import { checkSize } from '../../kernel/files/read-json.ts';

/** The bytes of a file that someone picked. One that is too large is refused before any of it is read. */
export async function readFile(file: File, limits: { readonly bytes: number }): Promise<Uint8Array> {
  checkSize(file.size, limits);
  return new Uint8Array(await file.arrayBuffer());
}

/** Long enough for any browser to have begun the download. */
const KEEP_MILLISECONDS = 60_000;

export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}
