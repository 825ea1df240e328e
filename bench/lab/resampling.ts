// Repeats a comparison on pairs drawn with replacement from one long run of real games. The long run's plain means are
// then the true values, and a repeat costs no play.
import { must, type Registry, type Rng } from '../../src/kernel/index.ts';
import { BatchPlayer, type ArmResult, type Runner } from '../../src/lab/batch.ts';
import { Comparison, type ComparisonResult } from '../../src/lab/comparison.ts';
import type { Contrast } from '../../src/lab/contrast.ts';
import { pairedRates, Sample, type Interval } from '../../src/lab/statistics.ts';
import { runStudy, type RunOptions } from '../../src/lab/study.ts';
import { seatRate } from '../../src/lab/trial.ts';

export class Pool {
  /** The whole run, whose `difference`s have no luck removed. */
  readonly whole: ComparisonResult;

  private constructor(
    private readonly contrast: Contrast,
    private readonly arms: readonly ArmResult[],
  ) {
    const study = new Comparison([contrast]);
    study.add(arms);
    this.whole = must(study.results[0]);
  }

  static async play(registry: Registry, contrast: Contrast, games: number): Promise<Pool> {
    const { arms, pairs } = new Comparison([contrast]);
    return new Pool(contrast, await new BatchPlayer(registry).play({ arms, pairs, first: 0, games }));
  }

  /** The share of the variance of the first seat's change in win rate that is left once luck is removed. */
  get varianceLeft(): number {
    const name = seatRate(0);
    const [off = [], on = []] = this.arms.map(({ trials }) => trials.map(({ rates }) => must(rates[name])));
    const plain = new Sample();
    on.forEach((won, game) => plain.add(won - must(off[game])));
    const width = ({ low, high }: Interval): number => high - low;
    return (width(must(this.whole.metrics.find((metric) => metric.name === name))) / width(pairedRates(plain))) ** 2;
  }

  /** One comparison, by the lab's own code. `onLook` is shown it after 50 pairs, 100, 200 and so on, as it goes. */
  async repeat(rng: Rng, options: RunOptions, onLook?: (result: ComparisonResult) => void): Promise<ComparisonResult> {
    const study = new Comparison([this.contrast]);
    const onProgress =
      onLook && ((games: number) => Number.isInteger(Math.log2(games / 50)) && onLook(must(study.results[0])));
    await runStudy(study, this.#runner(rng), { ...options, onProgress });
    return must(study.results[0]);
  }

  /** For each figure that an answer rests on, whether its interval holds the true value. */
  covers({ answer }: ComparisonResult): [name: string, isCovered: boolean][] {
    return answer.figures.flatMap(({ name, low, high }) => {
      const truth = must(this.whole.metrics.find((metric) => metric.name === name));
      // A change that is the same in every pair is always covered, which proves nothing.
      return truth.low === truth.high ? [] : [[name, low <= truth.difference && truth.difference <= high]];
    });
  }

  #runner(rng: Rng): Runner {
    const draw = (games: number): ArmResult[] => {
      const drawn = Array.from({ length: games }, () => rng.int(this.whole.games));
      const picked = <V>(all: readonly V[]): V[] => drawn.map((game) => must(all[game]));
      return this.arms.map(({ trials, pairings }) => ({
        trials: picked(trials),
        heat: {},
        pairings: pairings?.[0] && { 0: picked(pairings[0]) },
      }));
    };
    return {
      slots: 1,
      gamesInABatch: 100,
      run: ({ games }) => Promise.resolve(draw(games)),
      close: () => Promise.resolve(),
    };
  }
}
