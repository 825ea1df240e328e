import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import PgBoss from 'pg-boss';
import { InputError, messageOf } from '../../kernel/index.ts';
import type { ArmResult, Batch, Runner } from '../batch.ts';

const SCHEMA = 'overrule_lab';
/** Its number goes up when a batch, a result or a lease changes its form, so that unlike releases never share work. */
const QUEUE = 'lab-batches-3';
const POLL_MS = 200;
const PAUSE_AFTER_ERROR_MS = 1000;
/** A batch whose worker has not been heard from for this long is taken for lost, and goes to another. */
const LEASE_SECONDS = 10;
const RENEWALS_IN_A_LEASE = 4;
const PATIENCE_MS = 10_000;
const MOST_TRIES = 8;
/** A batch waits for a poll at each end, so it must be larger than one for a thread. */
const GAMES_IN_A_BATCH = 100;

// Batches and results travel as JSON text, because the queue's jsonb would put their keys in another order.
interface Job {
  readonly batch: string;
}
type Answer = { readonly results: string } | { readonly refusal: string };

interface Queue {
  readonly boss: PgBoss;
  /** Starts a job's lease afresh. pg-boss has this itself only in releases that need a newer Node. */
  renew(id: string): Promise<unknown>;
  close(): Promise<void>;
}

async function connect(url: string, onError: (error: Error) => void): Promise<Queue> {
  if (!/^postgres(ql)?:\/\//i.test(url)) throw new InputError('The database must be a URL that begins postgres://.');
  // The pool is ours, since pg-boss's own waits for ever for a connection, and stays open if the start fails.
  const pool = new pg.Pool({
    connectionString: url,
    max: 4,
    connectionTimeoutMillis: PATIENCE_MS,
    // A frozen database neither answers nor fails. The pool ends a connection whose query has timed out.
    query_timeout: PATIENCE_MS,
    // Nor does it answer an idle connection's goodbye, which must not keep the process from ending.
    allowExitOnIdle: true,
  });
  const db = { executeSql: (text: string, values: unknown[]) => pool.query(text, values) };
  const boss = new PgBoss({ db, schema: SCHEMA, schedule: false, maintenanceIntervalSeconds: 2 });
  pool.on('error', onError);
  boss.on('error', onError);
  const queue: Queue = {
    boss,
    renew: (id) => pool.query(`update ${SCHEMA}.job set started_on = now() where name = $1 and id = $2`, [QUEUE, id]),
    close: () => boss.stop({ graceful: false }).then(() => pool.end()),
  };
  try {
    await inTurn(pool, () => boss.start().then(() => boss.createQueue(QUEUE)));
    return queue;
  } catch (cause) {
    await queue.close();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot use the database: ${message || code}.`, { cause });
  }
}

/** Lets one process at a time set the database up. Several that create one queue at once can deadlock. */
async function inTurn(pool: pg.Pool, setUp: () => Promise<void>): Promise<void> {
  const holder = await pool.connect();
  // If the connection is lost, the queries that follow fail by themselves.
  holder.on('error', () => undefined);
  try {
    await holder.query(`begin; select pg_advisory_xact_lock(hashtext('${SCHEMA}'))`);
    await setUp();
  } finally {
    // Ending the connection gives up the lock.
    holder.release(true);
  }
}

export interface QueueOptions {
  /** How many threads the workers are thought to have in all. */
  readonly slots: number;
  /** Is told of trouble with the database, which the run outlasts. */
  readonly onError: (error: Error) => void;
  readonly leaseSeconds?: number;
}

/** Sends batches to `overrule worker` processes. */
export async function queueRunner(url: string, options: QueueOptions): Promise<Runner> {
  const { slots, onError, leaseSeconds = LEASE_SECONDS } = options;
  const queue = await connect(url, onError);
  const { boss } = queue;
  const running = new Set<Promise<unknown>>();
  let isClosed = false;

  /** The answer, if there is one yet. A job that is not in the queue is sent. */
  async function poll(id: string, batch: Batch): Promise<Answer | undefined> {
    const job = await boss.getJobById(QUEUE, id);
    if (job?.state === 'completed') return job.output as Answer;
    if (job?.state === 'failed') return { refusal: `${MOST_TRIES} workers in a row went silent on them.` };
    const terms = { id, expireInSeconds: leaseSeconds, retryLimit: MOST_TRIES - 1, retentionDays: 1 };
    if (!job) await boss.send(QUEUE, { batch: JSON.stringify(batch) } satisfies Job, terms);
    return undefined;
  }

  async function play(batch: Batch): Promise<ArmResult[]> {
    const id = randomUUID();
    try {
      while (!isClosed) {
        const answer = await poll(id, batch).catch((error: Error) => pauseAfter(error, onError));
        if (answer && 'results' in answer) return JSON.parse(answer.results) as ArmResult[];
        if (answer) throw new InputError(`A worker could not play these games: ${answer.refusal}`);
        await sleep(POLL_MS);
      }
      return [];
    } finally {
      await boss.deleteJob(QUEUE, id).catch(onError);
    }
  }

  return {
    slots,
    gamesInABatch: GAMES_IN_A_BATCH,
    run(batch) {
      const results = play(batch).finally(() => running.delete(results));
      running.add(results);
      return results;
    },
    async close() {
      isClosed = true;
      await Promise.allSettled(running);
      await queue.close();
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
  const { onReady, onBatch, onError } = events;
  const queue = await connect(url, onError);
  onReady();

  async function takeOne(): Promise<void> {
    const [job] = await queue.boss.fetch<Job>(QUEUE);
    if (!job) return sleep(POLL_MS);
    const batch = JSON.parse(job.data.batch) as Batch;
    onBatch(batch);
    const pause = (job.expireInSeconds * 1000) / RENEWALS_IN_A_LEASE;
    const renewing = setInterval(() => void queue.renew(job.id).catch(onError), pause);
    const answer: Answer = await runner.run(batch).then(
      (results) => ({ results: JSON.stringify(results) }),
      (error: unknown) => ({ refusal: messageOf(error) }),
    );
    clearInterval(renewing);
    await queue.boss.complete(QUEUE, job.id, answer);
  }

  async function keepTaking(): Promise<void> {
    while (!signal.aborted) await takeOne().catch((error: Error) => pauseAfter(error, onError));
  }

  await Promise.all(Array.from({ length: runner.slots }, keepTaking));
  await queue.close();
}

function pauseAfter(error: Error, onError: (error: Error) => void): Promise<undefined> {
  onError(error);
  return sleep(PAUSE_AFTER_ERROR_MS, undefined);
}
