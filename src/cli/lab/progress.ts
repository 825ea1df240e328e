import type { Writable } from 'node:stream';
import cliProgress from 'cli-progress';

export interface Progress {
  update(games: number): void;
  stop(): void;
}

/** A bar with the time left. Off a terminal it is a line every ten seconds, from when the first games are in. */
export function showProgress(stream: Writable & { isTTY?: boolean }, total: number, mayStopEarly = false): Progress {
  const bar = new cliProgress.SingleBar(
    {
      stream,
      format(options, { progress, value, eta }) {
        if (mayStopEarly) return `${value} games, until the result is precise enough (at most ${total})`;
        const left = eta > 0 ? `, ${cliProgress.Format.TimeFormat(eta, options, 1)} left` : '';
        return `${cliProgress.Format.BarFormat(progress, options)} ${value}/${total} games${left}`;
      },
      // By default it turns the terminal's wrapping off, and a process that is killed would leave it so.
      linewrap: true,
      barsize: 30,
      noTTYOutput: true,
      notTTYSchedule: 10_000,
      clearOnComplete: true,
      etaBuffer: 200,
    },
    cliProgress.Presets.shades_classic,
  );
  let isShown = false;
  function update(games: number): void {
    if (isShown) return bar.update(games);
    if (games === total) return;
    bar.start(total, games);
    isShown = true;
  }
  if (stream.isTTY) update(0);
  return { update, stop: () => bar.stop() };
}
