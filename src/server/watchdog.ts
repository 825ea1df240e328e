import { createHash } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import manifest from '../../package.json' with { type: 'json' };
import { Runaway } from '../kernel/index.ts';

/** Runs code that calls rules, and throws `Runaway` if it had to stop it. What that code was changing is then spoilt. */
export type Guard = <V>(run: () => V) => V;

export interface Watchdog {
  readonly guard: Guard;
  /** Stands for the rules' code and the time that it is given. What ran away once would do so until this changes. */
  readonly fingerprint: string;
}

const CALL = new Script('run()');

/** Only a script's timeout can stop a loop from within its own thread. An async function is timed to its first await. */
export function timeLimit(ms: number): Guard {
  const context = createContext();
  return <V>(run: () => V): V => {
    context.run = run;
    try {
      return CALL.runInContext(context, { timeout: ms, displayErrors: false }) as V;
    } catch (error) {
      if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      throw new Runaway(`A rule was still running after ${ms} ms.`);
    } finally {
      context.run = undefined;
    }
  };
}

/**
 * Timing starts a thread for each call, so a server with no plug-in goes without. The built-in rules are shown to end
 * by conformance, and the kernel's own limits on work hold either way.
 */
export function watchdogFor(plugins: readonly string[], ms: number): Watchdog {
  const hash = createHash('sha256').update(JSON.stringify([manifest.version, plugins, ms]));
  return { guard: plugins.length > 0 ? timeLimit(ms) : (run) => run(), fingerprint: hash.digest('base64url') };
}
