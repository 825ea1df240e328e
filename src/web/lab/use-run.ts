import { useEffect, useState } from 'react';
import type { Runner } from '../../lab/batch.ts';
import type { Watch } from '../../lab/study.ts';
import { workerRunner } from './runner.ts';

const REDRAW_MILLISECONDS = 400;

/** Games to be played, and how to read them at any point after the first. */
export interface Task<Result> {
  /** The most that it plays, or about how many. */
  readonly games: number;
  run(runner: Runner, watch: Watch): Promise<void>;
  read(): Result;
}

export interface Run<Result> {
  /** What the games so far say. It is absent until the first are in. */
  readonly result?: Result;
  readonly played: number;
  readonly games: number;
  readonly status: 'playing' | 'done' | 'stopped';
  readonly error?: unknown;
  readonly stop?: () => void;
}

/** Runs a new task whenever `make` is another function, so wrap it in `useCallback`. */
export function useRun<Result>(make: () => Task<Result>): Run<Result> {
  const [run, setRun] = useState<Run<Result> & { make: unknown }>();
  useEffect(() => {
    const runner = workerRunner();
    const ending = new AbortController();
    let [played, drawnAt, isWanted] = [0, -Infinity, true];
    let task: Task<Result> | undefined;
    const show = (status: Run<Result>['status'], error?: unknown): void => {
      if (!isWanted) return;
      const result = played > 0 ? task?.read() : undefined;
      setRun({ make, result, played, games: task?.games ?? 0, status, error, stop: () => ending.abort() });
      drawnAt = performance.now();
    };
    const onProgress = (done: number): void => {
      played = done;
      if (performance.now() - drawnAt > REDRAW_MILLISECONDS) show('playing');
    };
    const play = async (): Promise<void> => {
      task = make();
      await task.run(runner, { signal: ending.signal, onProgress });
    };
    void play()
      .then(
        () => show(ending.signal.aborted ? 'stopped' : 'done'),
        (error: unknown) => show('stopped', error),
      )
      .finally(() => runner.close());
    return () => {
      isWanted = false;
      ending.abort();
    };
  }, [make]);
  return run?.make === make ? run : { played: 0, games: 0, status: 'playing' };
}
