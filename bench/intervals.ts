// Whether the lab's intervals hold as often as they claim: `node scripts/bench.js intervals [pairs] [repeats]`.
import { columns } from '../src/cli/text.ts';
import { must, Rng } from '../src/kernel/index.ts';
import { gamesForMargin } from '../src/lab/statistics.ts';
import { Pool } from './lab/resampling.ts';
import { CONTRASTS, registry } from './lab/set-ups.ts';
import { figure, verdict } from './measure.ts';

const [pairs = 4000, repeats = 200] = process.argv.slice(2).map(Number);
const MARGIN = 0.04;
const STOPPING = { games: gamesForMargin(MARGIN, 'difference'), margin: MARGIN };
const DEFAULT_BUDGET = { games: 1000 };

const percent = (holds: readonly boolean[]): number => (100 * holds.filter(Boolean).length) / holds.length;

const rows = [['Comparison', 'Figure', 'True change', 'Covered when stopped, %', 'At every look, %', 'Mean pairs']];
const verdicts: string[] = [];
for (const [name, contrast] of Object.entries(CONTRASTS)) {
  const pool = await Pool.play(registry, contrast, pairs);
  const rng = Rng.from(name);
  const runs: { games: number; covered: Map<string, boolean>; missed: Set<string> }[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const missed = new Set<string>();
    const result = await pool.repeat(rng, STOPPING, (look) => {
      for (const [metric, isCovered] of pool.covers(look)) if (!isCovered) missed.add(metric);
    });
    runs.push({ games: result.games, covered: new Map(pool.covers(result)), missed });
  }
  const meanPairs = runs.reduce((total, { games }) => total + games, 0) / repeats;
  const figures = pool.whole.answer.figures.filter(({ low, high }) => low < high);
  const coverage = figures.map(({ name: metric }) => runs.flatMap(({ covered }) => covered.get(metric) ?? []));
  figures.forEach(({ name: metric, difference }, index) => {
    const always = percent(runs.map(({ missed }) => !missed.has(metric)));
    rows.push([name, metric, ...[difference, percent(must(coverage[index])), always, meanPairs].map(figure)]);
  });
  const overall = percent(coverage.flat());
  verdicts.push(
    verdict(`${name}: % covered`, overall, 'at least', 92),
    verdict(`${name}: % covered`, overall, 'at most', 98),
  );

  console.log(`${name}: removing luck leaves ${figure(pool.varianceLeft)} of the variance of a win rate.`);
  if (name !== 'nothing') continue;
  const sizes: string[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) sizes.push((await pool.repeat(rng, DEFAULT_BUDGET)).answer.size);
  verdicts.push(
    verdict('nothing: % called negligible', percent(sizes.map((size) => size === 'negligible')), 'at least', 95),
  );
}
console.log(
  `\n${figure(repeats)} repeats to ±${100 * MARGIN} points, each drawn from one run of ${figure(pairs)} pairs`,
);
console.log(`${columns(rows)}\n\nTargets\n${verdicts.join('\n')}`);
