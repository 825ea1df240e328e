import type { Probe } from './probe.ts';

const PROBES = new Map<string, () => Promise<Probe>>([
  ['slagpit', async () => (await import('./slagpit.ts')).slagpitProbe],
  ['brinelock', async () => (await import('./brinelock.ts')).brinelockProbe],
]);

export async function probeFor(game: string): Promise<Probe | undefined> {
  return PROBES.get(game)?.();
}
