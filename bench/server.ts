import { figure, machine, verdict } from './measure.ts';
import { measure, type Contestant, type Result } from './online/load.ts';
import { ours } from './online/ours.ts';
import { peer } from './online/peer.ts';
import { readCounts, stopAfter } from './online/setting.ts';

const { matches, seconds } = readCounts({ matches: { usual: 2000, most: 4000 }, seconds: { usual: 30, most: 120 } });
const quarter = Math.ceil(matches / 4);
const tenth = Math.ceil(matches / 10);
stopAfter(30);

async function run(name: string, contestant: Contestant, count: number): Promise<Result> {
  const result = await measure(contestant, count, seconds);
  const { movesPerSecond, p50, p99, missed, megabytes } = result;
  const figures = [count, movesPerSecond, p50, p99, missed, megabytes].map((value) => figure(value).padStart(9));
  console.log(name.padEnd(24) + figures.join(''));
  return result;
}

console.log(`${machine()}\nFour sockets and one move a second in each match, for ${seconds} s.\n`);
console.log(
  ''.padEnd(24) + ['matches', 'moves/s', 'p50 ms', 'p99 ms', 'missed', 'peak MB'].map((h) => h.padStart(9)).join(''),
);
const theirs = await run('boardgame.io, neutral', await peer(), quarter);
const light = await run('Overrule, neutral', await ours('neutral'), quarter);
const full = await run('Overrule, neutral', await ours('neutral'), matches);
await run('Overrule, Slagpit', await ours('slagpit'), tenth);
await run('Overrule, Brinelock', await ours('brinelock', 'semi-co-op'), tenth);

console.log('\nTargets');
console.log(verdict(`our p99 at ${matches} matches, ms`, full.p99, 'at most', 50));
console.log(verdict(`our p99 at ${quarter} matches, as a multiple of theirs`, light.p99 / theirs.p99, 'at most', 1.5));
console.log(verdict(`our memory at ${matches} matches, MB`, full.megabytes, 'at most', 400));
