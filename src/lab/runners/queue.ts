import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import { InputError } from '../../kernel/index.ts';
import type { ArmResult, Batch, Runner } from '../batch.ts';

/** Its number goes up when a batch or a result changes its form, so that unlike releases never share work. */
const QUEUE = 'lab-batches-1';
const POLL_MS = 200;
/** A batch that is not back in this time is taken for lost and sent again, with twice as long. */
const FIRST_LEASE_SECONDS = 10;
const MOST_TRIES = 8;

// Batches and results travel as JSON text, because the queue's jsonb would put their keys in another order.
interface Job {
  readonly batch: string;
}
type Answer = { readonly results: string } | { readonly refusal: string };

async function connect(url: string, onError: (error: Error) => void): Promise<PgBoss> {
  if (!/^postgres(ql)?:\/\//i.test(url)) throw new InputError('The database must be a URL that begins postgres://.');
  const boss = new PgBoss({
    connectionString: url,
    schema: 'overrule_lab',
    max: 4,
    schedule: false,
    maintenanceIntervalSeconds: 2,
  });
  boss.on('error', onError);
  try {
    await boss.start();
    await boss.createQueue(QUEUE);
    return boss;
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot use the database: ${message || code}.`, { cause });
  }
}

/** Sends batches to `overrule worker` processes. `slots` is how many threads they are thought to have in all. */
export async function queueRunner(url: string, slots: number, onError: (error: Error) => void): Promise<Runner> {
  const boss = await connect(url, onError);
  const sent = new Set<string>();
  let isClosed = false;

  /** `undefined` if the lease ran out. */
  async function attempt(job: Job, expireInSeconds: number): Promise<Answer | undefined> {
    const id = await boss.send(QUEUE, job, { expireInSeconds, retryLimit: 0, retentionDays: 1 });
    if (id === null) throw new Error('The queue did not take a batch.');
    sent.add(id);
    while (!isClosed) {
      await sleep(POLL_MS);
      const found = await boss.getJobById(QUEUE, id).catch((error: Error) => onError(error));
      if (found === undefined || found?.state === 'created' || found?.state === 'active') continue;
      sent.delete(id);
      await boss.deleteJob(QUEUE, id).catch(onError);
      return found?.state === 'completed' ? (found.output as Answer) : undefined;
    }
    return undefined;
  }

  return {
    slots,
    async run(batch) {
      for (let tries = 0; tries < MOST_TRIES && !isClosed; tries++) {
        const answer = await attempt({ batch: JSON.stringify(batch) }, FIRST_LEASE_SECONDS * 2 ** tries);
        if (answer && 'results' in answer) return JSON.parse(answer.results) as ArmResult[];
        if (answer) throw new InputError(`A worker could not play these games: ${answer.refusal}`);
      }
      throw new Error(`No worker finished the batch from game ${batch.first}.`);
    },
    async close() {
      isClosed = true;
      if (sent.size > 0) await boss.deleteJob(QUEUE, [...sent]).catch(onError);
      await sleep(POLL_MS);
      await boss.stop({ graceful: false });
    },
  };
}

export interface WorkerEvents {
  readonly onReady: () => void;
  readonly onBatch: (batch: Batch) => void;
  readonly onError: (error: Error) => void;
}

/** Plays batches from the queue on `runner` until `signal` ends it. A batch in hand is finished first. */
export async function workQueue(url: string, runner: Runner, signal: AbortSignal, events: WorkerEvents): Promise<void> {
  const boss = await connect(url, events.onError);
  events.onReady();

  async function takeOne(): Promise<void> {
    const [job] = await boss.fetch<Job>(QUEUE);
    if (!job) return sleep(POLL_MS);
    const batch = JSON.parse(job.data.batch) as Batch;
    events.onBatch(batch);
    const answer: Answer = await runner.run(batch).then(
      (results) => ({ results: JSON.stringify(results) }),
      (error: Error) => ({ refusal: error.message }),
    );
    await boss.complete(QUEUE, job.id, answer);
  }

  async function keepTaking(): Promise<void> {
    while (!signal.aborted) await takeOne().catch((error: Error) => sleep(1000, events.onError(error)));
  }

  await Promise.all(Array.from({ length: runner.slots }, keepTaking));
  await boss.stop({ graceful: false });
}
