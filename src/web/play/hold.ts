import { createContext, use, useLayoutEffect, type Context } from 'react';
import type { MatchClient } from '../match/client.ts';

/** The match that a board belongs to. A replay or a lesson has none. */
export const ClientContext: Context<MatchClient | undefined> = createContext<MatchClient | undefined>(undefined);

/** Keeps this device's bots waiting while something that hides the board is being read. */
export function useBotsHeld(held: boolean): void {
  const client = use(ClientContext);
  useLayoutEffect(() => (held ? client?.holdBots?.() : undefined), [client, held]);
}
