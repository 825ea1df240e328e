import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { InputError, must, type Player, type Setup } from '../kernel/index.ts';
import { MARGIN_OF_AN_ANSWER } from './answer.ts';
import type { ArmResult, Runner } from './batch.ts';
import type { Pair } from './pairing.ts';
import type { Trial } from './trial.ts';

export const MOST_GAMES = 10_000_000;
/** For a run whose length nobody has set. */
export const SPARE_GAMES = 9000;
const MOST_FAILURES_KEPT = 20;
/** About a tenth of a second of heuristic play: enough to dwarf the cost of sending it. */
const GAMES_IN_A_BATCH = 20;
/** Enough to keep the others busy while one worker is slow. Any bound keeps memory the same however long the run. */
const BATCHES_FOR_A_SLOT = 4;
/** A run asks whether it may stop only at multiples of this, so that where it stops depends on no batch or worker. */
const GAMES_BETWEEN_LOOKS = 50;
/** Fewer could look precise only because something rare had yet to happen. */
const FEWEST_GAMES = 200;

/** A question for the lab. It is told of every batch in the order of its games, so its answer never varies. */
export interface Study {
  readonly arms: readonly Setup[];
  /** The pairs of arms that it still wants played side by side. Without this, every arm is played alone. */
  readonly pairs?: readonly Pair[];
  /** Is set from the start of a run until its planned end. A reading meanwhile must allow for being stopped at will. */
  isWatched?: boolean;
  add(results: readonly ArmResult[]): void;
  /** Closes each question whose win rates are known to within `margin` either way, and says whether all are closed. */
  settle?(margin: number): boolean;
}

export interface RunOptions {
  /** The number of the first game, for a study that has had the earlier ones. */
  readonly first?: number;
  /** How many to play; with a `margin`, how many at most. */
  readonly games: number;
  /** Ends the run once the study is this precise, as a share. It looks at the spread alone, never at the result. */
  readonly margin?: number;
  /** How many more it may play for a question whose figures are still too vague for an answer. */
  readonly spare?: number;
  /** Ends the run early. The study keeps the games up to the first that was not finished. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (games: number) => void;
}

/** How a run is followed and stopped. */
export type Watch = Pick<RunOptions, 'signal' | 'onProgress'>;

export function playersOf({ arms }: Pick<Study, 'arms'>): Player[] {
  return arms.flatMap(({ seats }) => seats.map(({ player }) => player));
}

export async function runStudy(study: Study, runner: Runner, options: RunOptions): Promise<void> {
  const { first = 0, games, margin, spare, signal, onProgress } = options;
  const { arms } = study;
  const players = playersOf(study);
  if (players.includes('human')) throw new InputError('The lab plays bots only, and a seat is human.');
  const { slots, gamesInABatch = GAMES_IN_A_BATCH } = runner;
  const largest = players.includes('search') ? 1 : Math.ceil(gamesInABatch / arms.length);

  const pending: { size: number; running: Promise<ArmResult[]> }[] = [];
  let sent = 0;
  study.isWatched = true;
  for (let done = 0; done < games;) {
    if (signal?.aborted) return;
    while (sent < games && pending.length < BATCHES_FOR_A_SLOT * slots) {
      // The last batches are smaller, so that all the workers finish together.
      const untilLook = margin === undefined ? Infinity : GAMES_BETWEEN_LOOKS - (sent % GAMES_BETWEEN_LOOKS);
      // One game goes ahead by itself, so that there is soon something to show.
      const size = Math.min(sent === 0 ? 1 : largest - (sent % largest), Math.ceil((games - sent) / slots), untilLook);
      const running = runner.run({ arms, pairs: study.pairs, first: first + sent, games: size });
      sent += size;
      // A failure is thrown when its turn comes, below, and not at all after an early end.
      running.catch(() => undefined);
      pending.push({ size, running });
    }
    const { size, running } = must(pending.shift());
    const results = await unlessAborted(running, signal);
    if (!results) return;
    study.add(results);
    done += size;
    onProgress?.(done);
    const isLook = margin !== undefined && first + done >= FEWEST_GAMES && done % GAMES_BETWEEN_LOOKS === 0;
    if (isLook && study.settle?.(margin)) break;
  }
  study.isWatched = false;
  if (spare === undefined || study.settle?.(MARGIN_OF_AN_ANSWER) !== false) return;
  const rest = { first: first + games, games: spare, margin: MARGIN_OF_AN_ANSWER, signal };
  await runStudy(study, runner, { ...rest, onProgress: (done) => onProgress?.(games + done) });
}

function unlessAborted<V>(promise: Promise<V>, signal?: AbortSignal): Promise<V | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(undefined);
    signal?.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

export interface Failure {
  readonly seed: string;
  readonly error: string;
  readonly setup: Setup;
}

/** What every study keeps of every game: that it was played, how it ended, and whether it threw. */
export class Ledger {
  errors = 0;
  decisions = 0;
  /** The first few games that threw. */
  readonly failures: Failure[] = [];
  readonly #digest = sha256.create();

  add({ seed, error, hash, decisions }: Trial, setup: Setup): void {
    this.#digest.update(hash);
    this.decisions += decisions;
    if (error !== undefined && this.errors++ < MOST_FAILURES_KEPT) this.failures.push({ seed, error, setup });
  }

  /** Of every final state, in order. */
  get hash(): string {
    return bytesToHex(this.#digest.clone().digest()).slice(0, 32);
  }
}
