import * as z from 'zod/mini';
import type { Schema } from '../kernel/index.ts';
import { LIMITS } from './limits.ts';

/** A browser's push subscription, and the language in which it wants to be told. */
export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** Such as `de`. One that the server lacks gives English. */
  readonly language?: string;
}

/** What a push message holds, as JSON. */
export interface PushMessage {
  readonly code: string;
  readonly about: 'turn' | 'undo' | 'rematch' | 'clock' | 'election';
  readonly title: string;
  readonly body: string;
}

export const endpointSchema: Schema<string> = z.string().check(z.maxLength(LIMITS.endpointLength));

const key = (bytes: number): Schema<string> =>
  z
    .string()
    .check(
      z.regex(
        new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`),
        `this should be ${bytes} bytes in base64url.`,
      ),
    );

export const subscriptionSchema: Schema<Subscription> = z.object({
  endpoint: endpointSchema,
  keys: z.object({ p256dh: key(65), auth: key(16) }),
  language: z.optional(z.string().check(z.maxLength(35))),
});
