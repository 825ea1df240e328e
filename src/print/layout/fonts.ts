import { printable } from '../../kernel/index.ts';
import condensedExtended from '@fontsource/barlow-condensed/files/barlow-condensed-latin-ext-700-normal.woff?inline';
import condensedLatin from '@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff?inline';
import condensedVietnamese from '@fontsource/barlow-condensed/files/barlow-condensed-vietnamese-700-normal.woff?inline';
import barlowExtended from '@fontsource/barlow/files/barlow-latin-ext-400-normal.woff?inline';
import barlowLatin from '@fontsource/barlow/files/barlow-latin-400-normal.woff?inline';
import barlowVietnamese from '@fontsource/barlow/files/barlow-vietnamese-400-normal.woff?inline';
import plexCyrillicExtended from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-cyrillic-ext-600-normal.woff?inline';
import plexCyrillic from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-cyrillic-600-normal.woff?inline';
import plexExtended from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-ext-600-normal.woff?inline';
import plexLatin from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-600-normal.woff?inline';
import { create } from 'fontkit';

/** The files are bundled as data URLs, so that Node and the browser need no path and no network to find them. */
const FILES = {
  condensedLatin,
  condensedExtended,
  condensedVietnamese,
  barlowLatin,
  barlowExtended,
  barlowVietnamese,
  plexLatin,
  plexExtended,
  plexCyrillic,
  plexCyrillicExtended,
};
type FontName = keyof typeof FILES;

export type Face = 'body' | 'title' | 'mono';

/** Barlow has no Cyrillic, and lacks a few Latin letters, such as ẞ. */
const PLEX = ['plexExtended', 'plexCyrillic', 'plexCyrillicExtended'] as const;

/** Each file covers some scripts only. A character is set in the first that has it. */
const FALLBACKS: Readonly<Record<Face, readonly [FontName, ...FontName[]]>> = {
  body: ['barlowLatin', 'barlowExtended', 'barlowVietnamese', ...PLEX],
  title: ['condensedLatin', 'condensedExtended', 'condensedVietnamese', ...PLEX],
  mono: ['plexLatin', ...PLEX, 'barlowExtended', 'barlowVietnamese'],
};

/** The font of the lettering in pictures. */
export const ART_FONT: FontName = 'condensedLatin';

export interface Run {
  readonly font: string;
  text: string;
}

/** Splits text among the fonts that can show it, and remembers what none can. */
export class Fonts {
  /** The characters that were printed as question marks. */
  readonly unprintable = new Set<string>();
  readonly #covers = new Map<string, (codePoint: number) => boolean>();

  constructor(register: (name: string, file: Uint8Array) => void) {
    for (const [name, url] of Object.entries(FILES)) {
      const file = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
      const font = create(file);
      register(name, file);
      this.#covers.set(name, (codePoint) => 'hasGlyphForCodePoint' in font && font.hasGlyphForCodePoint(codePoint));
    }
  }

  runsOf(text: string, face: Face): Run[] {
    const runs: Run[] = [];
    for (const character of printable(text).normalize('NFC').replace(/\s/g, ' ')) {
      const found = FALLBACKS[face].find((name) => this.#covers.get(name)?.(character.codePointAt(0) ?? 0));
      if (!found) this.unprintable.add(character);
      const run = { font: found ?? FALLBACKS[face][0], text: found ? character : '?' };
      const last = runs.at(-1);
      if (last?.font === run.font) last.text += run.text;
      else runs.push(run);
    }
    return runs;
  }
}
