import type { Logger } from 'pino';
import type { Registry } from '../../kernel/index.ts';
import type { Bots } from '../bots/bots.ts';
import type { Metrics } from '../metrics.ts';
import type { Store } from '../store/store.ts';
import type { Watchdog } from '../watchdog.ts';

/** What rooms are handed. */
export interface Services {
  readonly registry: Registry;
  readonly store: Store;
  readonly bots: Bots;
  readonly watchdog: Watchdog;
  readonly log: Logger;
  readonly metrics: Metrics;
}
