import { messageCalls } from './calls.ts';

export interface SourceMessage {
  readonly files: Set<string>;
  /** Whether the front page shows it. */
  isFront: boolean;
}

/** Everything that a player may read, by its English, in the order of the files. */
export async function extractMessages(): Promise<Map<string, SourceMessage>> {
  const messages = new Map<string, SourceMessage>();
  for (const { english, file, maker } of await Promise.resolve(messageCalls())) {
    if (english === undefined || !/\p{L}/u.test(english.replace(/\{\w+\}/g, ''))) continue;
    const message = messages.get(english) ?? { files: new Set(), isFront: false };
    message.files.add(file);
    message.isFront ||= maker === 'phrase';
    messages.set(english, message);
  }
  return messages;
}
