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

/**
 * Runs code that calls rules, and throws `Runaway` if it had to stop it. What that code was changing is then spoilt.
 * Only a script's timeout can stop a loop from within its own thread. An async function is timed to its first await.
 */
export function runWithin<V>(ms: number | undefined, run: () => V): V {
  if (ms === undefined) return run();
  context.run = run;
  try {
    return CALL.runInContext(context, { timeout: ms, displayErrors: false }) as V;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Runaway(`A rule was still running after ${ms} ms.`);
  } finally {
    context.run = undefined;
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
  for (const id of sources.length > 0 ? registry.ids : []) {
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
