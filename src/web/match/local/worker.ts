// The worker that holds this device's matches, so that rules and bots never stall the screen.
import { proxy } from 'comlink';
import { readSave, type Seed, type SetupRequest, type Viewer } from '../../../kernel/index.ts';
import type { Wanted } from '../../../lab/moments/index.ts';
import { expose } from '../../app/expose.ts';
import { loadRegistry } from '../../app/registry.ts';
import { chancesOf } from './chances.ts';
import { Host } from './host.ts';
import { createMatch, createRematch, exportMatch, importMatch, stepBack } from './library.ts';
import type { Inspected } from './trial.ts';
import { Recording, type RecordingSource } from './recording.ts';

const trial = () => import('./trial.ts');

/** How long someone may wait for the chart at a game's end. A slow device makes do with fewer playouts. */
const PLAYOUT_MILLISECONDS = 4000;

const api = {
  create: async (game: string, request: SetupRequest) => createMatch(await loadRegistry(), game, request),
  rematch: async (id: string, seed: Seed) => createRematch(await loadRegistry(), id, seed),
  import: async (file: string | Uint8Array) => importMatch(await loadRegistry(), file),
  export: exportMatch,
  stepBack,
  host: async (id: string, curtain: boolean) => proxy(await Host.open(await loadRegistry(), id, curtain)),
  recording: async (source: RecordingSource) => proxy(await Recording.open(await loadRegistry(), source)),
  async chances(save: string) {
    const match = await readSave(save, await loadRegistry());
    const deadline = Date.now() + PLAYOUT_MILLISECONDS;
    return chancesOf(match, () => Date.now() < deadline);
  },
  findMoment: async (game: string, wanted: Wanted) => (await trial()).search(await loadRegistry(), game, wanted),
  inspect: async (what: Inspected, viewer: Viewer) => (await trial()).look(await loadRegistry(), what, viewer),
};

export type WorkerApi = typeof api;

expose(api);
