import type { Writable } from 'node:stream';
import cliProgress from 'cli-progress';

export interface Progress {
  update(games: number): void;
  stop(): void;
}

/** A bar with the time left. Off a terminal it is a line every ten seconds. */
export function showProgress(stream: Writable, total: number): Progress {
  const bar = new cliProgress.SingleBar(
    {
      stream,
      format: '{bar} {value}/{total} games, {eta_formatted} left',
      noTTYOutput: true,
      notTTYSchedule: 10_000,
      clearOnComplete: true,
      etaBuffer: 200,
    },
    cliProgress.Presets.shades_classic,
  );
  let isShown = false;
  return {
    update(games) {
      if (isShown) return bar.update(games);
      if (games === total) return;
      bar.start(total, games);
      isShown = true;
    },
    stop: () => bar.stop(),
  };
}
