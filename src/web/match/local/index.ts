// The matches on this device, as pages use them.
import { releaseProxy, wrap, type Remote } from 'comlink';
import { InputError, msg, type SetupRequest, type Viewer } from '../../../kernel/index.ts';
import type { Found, Wanted } from '../../../lab/moments/index.ts';
import type { RuleReport } from '../../../workshop/inspector/index.ts';
import type { MatchClient } from '../client.ts';
import { named } from '../named.ts';
import { randomWord } from '../random-word.ts';
import type { Chances } from './chances.ts';
import { LocalClient, type Pace } from './local-client.ts';
import type { Recording, RecordingSource } from './recording.ts';
import type { MatchCard } from './store.ts';
import type { Inspected } from './trial.ts';
import type { WorkerApi } from './worker.ts';

export { listMatches, readCard, type MatchCard } from './store.ts';

interface Thread {
  ask<V>(question: (api: Remote<WorkerApi>) => Promise<V>): Promise<V>;
  readonly worker: Worker;
}

function startThread(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const api = wrap<WorkerApi>(worker);
  // A worker that cannot be fetched never answers.
  const failed = new Promise<never>((_resolve, reject) => {
    worker.addEventListener('error', () =>
      reject(new InputError(msg('The game could not be loaded. Check the connection, and reload.'))),
    );
  });
  return { worker, ask: (question) => Promise.race([question(api), failed]) };
}

let shared: Thread | undefined;

function ask<V>(question: (api: Remote<WorkerApi>) => Promise<V>): Promise<V> {
  if (!shared) {
    shared = startThread();
    shared.worker.addEventListener('error', () => (shared = undefined));
  }
  return shared.ask(question);
}

/** Without a seed, it is dealt at random. */
export function createMatch(game: string, request: Partial<SetupRequest>): Promise<MatchCard> {
  return ask((api) => api.create(game, { ...named(request), seed: request.seed ?? randomWord() }));
}

export function createRematch(id: string): Promise<MatchCard> {
  return ask((api) => api.rematch(id, randomWord()));
}

export function importMatch(file: string | Uint8Array): Promise<MatchCard> {
  return ask((api) => api.import(file));
}

/** The text of a save file. It works even on a match that cannot be opened. */
export function exportMatch(id: string): Promise<string> {
  return ask((api) => api.export(id));
}

/** Takes back the last choice of a match that cannot be opened. */
export function stepBack(id: string): Promise<void> {
  return ask((api) => api.stepBack(id));
}

export function findMoment(game: string, wanted: Wanted): Promise<Found> {
  return ask((api) => api.findMoment(game, wanted));
}

export function inspect(what: Inspected, viewer: Viewer): Promise<RuleReport[]> {
  return ask((api) => api.inspect(what, viewer));
}

interface MatchOptions {
  /** Whether the screen shows the public view between one person and the next. */
  readonly curtain?: boolean;
  readonly pace?: Pace;
}

const NO_PAUSES: Pace = { beat: () => 0, tempo: () => 0 };

/** Close the client when it is no longer wanted. */
export async function openMatch(
  id: string,
  { curtain = false, pace = NO_PAUSES }: MatchOptions = {},
): Promise<MatchClient> {
  const host = await ask((api) => api.host(id, curtain));
  const link = {
    run: host.run,
    forecast: host.forecast,
    exportSave: host.exportSave,
    close: () => host[releaseProxy](),
  };
  return new LocalClient(id, link, await host.run({ type: 'report' }), pace);
}

/** It has a worker of its own, since bots may be long in playing a game out. The signal ends that worker. */
export function openRecording(source: RecordingSource, signal: AbortSignal): Promise<Remote<Recording>> {
  const thread = startThread();
  signal.addEventListener('abort', () => thread.worker.terminate());
  return thread.ask((api) => api.recording('id' in source ? source : { ...source, request: named(source.request) }));
}

/** It has a worker of its own, since bots may be long in learning a data rule. The signal ends that worker. */
export async function estimateChances(save: string, signal: AbortSignal): Promise<Chances> {
  signal.throwIfAborted();
  const thread = startThread();
  signal.addEventListener('abort', () => thread.worker.terminate());
  return thread.ask((api) => api.chances(save)).finally(() => thread.worker.terminate());
}
