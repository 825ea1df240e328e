import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { VapidKeys } from 'web-push';
import { LANGUAGES, loadLanguage } from '../../catalog/languages.ts';
import { InputError, messageOf, msg, type Text } from '../../kernel/index.ts';
import { type PushMessage, type Subscription } from '../../protocol/index.ts';
import type { Metrics } from '../metrics.ts';
import type { Store } from '../store/store.ts';
import { mayPostTo } from './services.ts';

const PATIENCE_MS = 10_000;
/** How long a push service keeps a message for a device that is off. */
const KEEP_SECONDS = 3 * 24 * 60 * 60;
/** A service that answers with one of these has not taken the message, so sending it again cannot double it. */
const BUSY = [429, 503];
const RETRY_AFTER_MS = [1000, 30_000];
/** The subscription has ended, or was made with other keys. */
const DEAD = [403, 404, 410];
/** A service wants a way to reach the sender, and takes only https or mail. */
const NO_CONTACT = 'mailto:overrule@example.org';

export interface Notice extends Pick<PushMessage, 'code' | 'about'> {
  readonly title: Text;
  readonly body: Text;
}

export interface PushOptions {
  /** As `tidyPushServices` gives them. */
  readonly pushServices: readonly string[];
  readonly publicUrl?: string;
}

/** Sends Web Push messages. Most servers never do, so the library is loaded and the keys are made on first use. */
export class Pusher {
  #keys: VapidKeys | undefined;

  constructor(
    private readonly services: { readonly store: Store; readonly log: Logger; readonly metrics: Metrics },
    private readonly options: PushOptions,
  ) {}

  async publicKey(): Promise<string | null> {
    return this.options.pushServices.length > 0 ? (await this.#keyPair()).publicKey : null;
  }

  /** Throws unless it could send to this subscription. */
  check({ endpoint }: Subscription): void {
    if (mayPostTo(endpoint, this.options.pushServices)) return;
    throw new InputError(msg('This server does not send to this browser’s push service.'));
  }

  /** It never rejects. A message whose fate is unknown has `failed`, and is not sent again. */
  async send(subscription: Subscription, notice: Notice): Promise<'sent' | 'dead' | 'failed'> {
    const { log, metrics } = this.services;
    const result = await this.#deliver(subscription, notice).catch((error: unknown) => {
      log.warn({ room: notice.code, cause: messageOf(error) }, 'a push message was not sent');
      return 'failed' as const;
    });
    metrics.pushes.inc({ result });
    return result;
  }

  async #deliver(subscription: Subscription, notice: Notice): Promise<'sent' | 'dead'> {
    // The list may have changed since the subscription was taken.
    this.check(subscription);
    const request = await this.#requestFor(subscription, notice);
    for (let attempt = 0; ; attempt++) {
      const { ok, status, body } = await fetch(subscription.endpoint, {
        ...request,
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      await body?.cancel();
      if (ok) return 'sent';
      if (DEAD.includes(status)) return 'dead';
      const pause = BUSY.includes(status) && RETRY_AFTER_MS[attempt];
      if (!pause) throw new Error(`The push service answered ${status}.`);
      await setTimeout(pause, undefined, { ref: false });
    }
  }

  async #requestFor(subscription: Subscription, { title, body, ...rest }: Notice): Promise<RequestInit> {
    const { generateRequestDetails } = await import('web-push');
    const [wanted] = subscription.language?.toLowerCase().split('-') ?? [];
    const language = await loadLanguage(LANGUAGES.find((code) => code === wanted) ?? 'en');
    const message: PushMessage = { ...rest, title: language.word(title), body: language.word(body) };
    const { publicUrl = '' } = this.options;
    const details = generateRequestDetails(subscription, JSON.stringify(message), {
      vapidDetails: { ...(await this.#keyPair()), subject: publicUrl.startsWith('https:') ? publicUrl : NO_CONTACT },
      TTL: KEEP_SECONDS,
      urgency: 'high',
    });
    // A redirect could lead off the list.
    return { method: 'POST', headers: details.headers, body: new Uint8Array(details.body), redirect: 'manual' };
  }

  async #keyPair(): Promise<VapidKeys> {
    const { generateVAPIDKeys } = await import('web-push');
    return (this.#keys ??= await this.services.store.setting('push-keys', generateVAPIDKeys));
  }
}
