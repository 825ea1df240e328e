import { useEffect, useState } from 'react';
import { runStudy, type Study } from '../../lab/study.ts';
import { workerRunner } from './runner.ts';

const REDRAW_MILLISECONDS = 400;

export interface StudyRun<Result> {
  /** What the games so far say. It is absent until the first are in. */
  readonly result?: Result;
  readonly played: number;
  readonly isRunning: boolean;
  readonly error?: unknown;
  readonly stop?: () => void;
}

/** Runs a new study whenever `make` is another function, so wrap it in `useCallback`. `read` must not change. */
export function useStudy<S extends Study, Result>(
  make: () => S,
  read: (study: S) => Result,
  games: number,
): StudyRun<Result> {
  const [run, setRun] = useState<StudyRun<Result> & { make: unknown; games: number }>();
  useEffect(() => {
    const study = make();
    const runner = workerRunner();
    const ending = new AbortController();
    let [played, drawnAt, isWanted] = [0, -Infinity, true];
    const show = (isRunning: boolean, error?: unknown): void => {
      const result = played > 0 ? read(study) : undefined;
      if (isWanted) setRun({ make, games, result, played, isRunning, error, stop: () => ending.abort() });
      drawnAt = performance.now();
    };
    const onProgress = (done: number): void => {
      played = done;
      if (performance.now() - drawnAt > REDRAW_MILLISECONDS) show(true);
    };
    void runStudy(study, runner, { games, signal: ending.signal, onProgress })
      .then(
        () => show(false),
        (error: unknown) => show(false, error),
      )
      .finally(() => runner.close());
    return () => {
      isWanted = false;
      ending.abort();
    };
  }, [make, read, games]);
  return run?.make === make && run.games === games ? run : { played: 0, isRunning: true };
}
