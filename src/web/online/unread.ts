import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { ChatLine, RoomState } from '../../protocol/index.ts';
import { recall, remember } from './memory.ts';
import { useVisible } from './use-visible.ts';

/** The last line that has been read since the page was loaded, by room. */
const useRead = create<Readonly<Record<string, number>>>(() => ({}));

const lastOf = (chat: readonly ChatLine[]): number => chat.at(-1)?.id ?? 0;

/** Counts the chat as read for as long as it is on screen. */
export function useReading(code: string, chat: readonly ChatLine[]): void {
  const read = lastOf(chat);
  const isVisible = useVisible();
  useEffect(() => {
    if (!isVisible) return;
    useRead.setState({ [code]: read });
    remember(code, { read });
  }, [code, read, isVisible]);
}

/** The lines that have not been on screen, and the latest of them if it came while this page was open. */
export function useUnread(code: string, { chat, me }: RoomState): { count: number; fresh: ChatLine | undefined } {
  const [opening] = useState(() => ({ last: lastOf(chat), read: recall(code).read ?? 0 }));
  const read = useRead((marks) => marks[code]) ?? opening.read;
  // An old notice from the room is no news.
  const lines = chat.filter(({ id, author }) => id > read && (author ? author.id !== me?.id : id > opening.last));
  return { count: lines.length, fresh: lines.findLast(({ id }) => id > opening.last) };
}
