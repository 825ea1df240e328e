import { sourceTexts } from './calls.ts';
import { gameCaptions } from './captions.ts';

export interface SourceMessage {
  readonly files: Set<string>;
  /** Whether the front page shows it. */
  isFront: boolean;
  /** What a translator cannot tell from its English. */
  note?: string;
}

/** Even blanks with no words between them have an order, which a language may change. */
function isWorded(english: string): boolean {
  const between = english.split(/\{\w+\}/);
  return between.length > 2 || /\p{L}/u.test(between.join(''));
}

/** Everything that a player may read, by its English, in the order of the files. */
export async function extractMessages(): Promise<Map<string, SourceMessage>> {
  const messages = new Map<string, SourceMessage>();
  const { calls, captions } = sourceTexts();
  const found = [...calls, ...captions, ...(await gameCaptions())];
  for (const { english, file, ...rest } of found.toSorted((a, b) => (a.file < b.file ? -1 : Number(a.file > b.file)))) {
    if (english === undefined || !isWorded(english)) continue;
    const message = messages.get(english) ?? { files: new Set(), isFront: false };
    message.files.add(file);
    message.isFront ||= 'maker' in rest && rest.maker === 'phrase';
    if ('note' in rest) message.note ||= rest.note;
    messages.set(english, message);
  }
  return messages;
}
