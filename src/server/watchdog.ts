import { createHash } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import manifest from '../../package.json' with { type: 'json' };
import { Runaway, type Registry, type Setup } from '../kernel/index.ts';

export interface Watchdog {
  /** How long these rules may run at a stretch, or nothing if they are not timed. */
  limitFor(terms: Pick<Setup, 'game' | 'rules' | 'own'>): number | undefined;
  /** Stands for the rules' code and the time that it is given. What ran away once would do so until this changes. */
  readonly fingerprint: string;
}

const CALL = new Script('run()');
const context = createContext();
/** The limit on the code that is running now. */
let enclosing = Infinity;

/**
 * Runs code that calls rules, and throws `Runaway` if it had to stop it. What that code was changing is then spoilt.
 * Only a script's timeout can stop a loop from within its own thread. An async function is timed to its first await.
 */
export function runWithin<V>(ms: number | undefined, run: () => V): V {
  return ms === undefined || ms >= enclosing ? run() : runTimed(ms, 0, run);
}

function runTimed<V>(ms: number, leeway: number, run: () => V): V {
  const outer = enclosing;
  context.run = run;
  enclosing = ms;
  try {
    return CALL.runInContext(context, { timeout: ms + leeway, displayErrors: false }) as V;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Runaway(`A rule was still running after ${ms} ms.`);
  } finally {
    context.run = undefined;
    enclosing = outer;
  }
}

interface Job {
  readonly ms: number;
  readonly run: () => void;
  readonly reject: (error: unknown) => void;
}

/** Jobs join a timeout for this long after it starts, and it is this much longer, so each has its full time. */
const SHARE_MS = 5;
const jobs: Job[] = [];

/**
 * As `runWithin`, but once the sockets have been read. Each timeout starts a thread, which costs more than most moves
 * do, so the jobs that wait together share one.
 */
export function runSoonWithin<V>(ms: number | undefined, run: () => V): V | Promise<V> {
  if (ms === undefined) return run();
  return new Promise((resolve, reject) => {
    if (jobs.push({ ms, run: () => resolve(run()), reject }) === 1) setImmediate(runJobs);
  });
}

function runJobs(): void {
  while (jobs[0]) {
    const { ms } = jobs[0];
    const until = performance.now() + SHARE_MS;
    let job: Job | undefined;
    try {
      runTimed(ms, SHARE_MS, () => {
        do (job = jobs.shift())?.run();
        while (jobs[0]?.ms === ms && performance.now() < until);
      });
    } catch (error) {
      job?.reject(error);
    }
  }
}

/**
 * Times data rules, and the games and rules that plug-ins have added to those `builtIn`. The built-in ones are shown to
 * end by conformance, so timing them could only mistake a stalled machine for a loop.
 */
export async function watchdogFor(
  builtIn: Registry,
  { registry, sources }: { readonly registry: Registry; readonly sources: readonly string[] },
  ms: number,
): Promise<Watchdog> {
  const timed = new Set<string>();
  for (const id of sources.length > 0 ? registry.changedFrom(builtIn) : []) {
    const game = await registry.load(id);
    const original = builtIn.ids.includes(id) ? await builtIn.load(id) : undefined;
    if (game.main !== original?.main) timed.add(id);
    for (const rule of game.rules) if (!original?.rules.includes(rule)) timed.add(`${id}/${rule.id}`);
  }
  const hash = createHash('sha256').update(JSON.stringify([manifest.version, sources, ms]));
  return {
    limitFor: ({ game, rules, own }) =>
      own !== undefined || timed.has(game) || Object.keys(rules).some((id) => timed.has(`${game}/${id}`))
        ? ms
        : undefined,
    fingerprint: hash.digest('base64url'),
  };
}
