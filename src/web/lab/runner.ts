// The lab's web workers. They outlive a run, since starting one and warming its code takes longer than a short study.
import { wrap, type Remote } from 'comlink';
import type { Runner } from '../../lab/batch.ts';
import { t } from '../app/language.ts';
import type { LabWorker } from './worker.ts';

const MOST_WORKERS = 8;
/** Small, so that the first reading comes soon, and a run that is given up frees its workers soon. */
const GAMES_IN_A_BATCH = 10;
const IDLE_MILLISECONDS = 5 * 60_000;
/** A search bot's game is long and a plug-in's may never end, so an unwanted batch has only this long to finish. */
const GRACE_MILLISECONDS = 2000;

/** A core is left for the page. */
const SLOTS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_WORKERS);

interface Job {
  readonly owner?: Runner;
  readonly start: (api: Remote<LabWorker>) => Promise<void>;
  readonly fail: (error: unknown) => void;
}

interface Thread {
  readonly worker: Worker;
  readonly api: Remote<LabWorker>;
  job?: Job;
}

const threads = new Set<Thread>();
let waiting: Job[] = [];
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function end(thread: Thread): void {
  thread.worker.terminate();
  threads.delete(thread);
}

function startThread(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const thread: Thread = { worker, api: wrap<LabWorker>(worker) };
  // A worker that cannot be fetched never answers.
  worker.onerror = () => {
    end(thread);
    thread.job?.fail(new Error(t('The lab could not start its bots. Reload the page and try again.')));
    dispatch();
  };
  threads.add(thread);
  return thread;
}

function dispatch(): void {
  clearTimeout(idleTimer);
  for (let [job] = waiting; job; [job] = waiting) {
    const thread = [...threads].find((each) => !each.job) ?? (threads.size < SLOTS ? startThread() : undefined);
    if (!thread) return;
    thread.job = waiting.shift();
    void job
      .start(thread.api)
      .catch(job.fail)
      .finally(() => {
        thread.job = undefined;
        dispatch();
      });
  }
  if ([...threads].every(({ job }) => !job)) idleTimer = setTimeout(() => threads.forEach(end), IDLE_MILLISECONDS);
}

/** Has a worker fetch a game, because a study of it is likely soon. The study will report any failure. */
export function warmUp(game: string): void {
  if (threads.size > 0) return;
  waiting.push({ start: (api) => api.load(game), fail: () => undefined });
  dispatch();
}

/** Plays one run's batches on the shared workers. */
export function workerRunner(): Runner {
  const owner: Runner = {
    slots: SLOTS,
    gamesInABatch: GAMES_IN_A_BATCH,
    run: (batch) =>
      new Promise((resolve, fail) => {
        waiting.push({ owner, start: (api) => api.play(batch).then(resolve), fail });
        dispatch();
      }),
    close() {
      waiting = waiting.filter((job) => job.owner !== owner);
      setTimeout(() => {
        for (const thread of threads) if (thread.job?.owner === owner) end(thread);
        dispatch();
      }, GRACE_MILLISECONDS);
      return Promise.resolve();
    },
  };
  return owner;
}
