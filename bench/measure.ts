import { cpus } from 'node:os';

/** Does one piece of work, such as a whole game, and returns how many units it held. */
export type Contender = () => number;

export interface Rate {
  readonly unitsPerSecond: number;
  readonly runsPerSecond: number;
}

const ROUNDS = 5;
/** The compiler takes more than a second to settle. */
const WARM_UP_ROUNDS = 3;
const ROUND_SECONDS = 0.6;

/** Of all this process's threads. Unlike the clock, it leaves out the time that other programs take. */
export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function timeRound(contender: Contender, least: number): Rate {
  const start = processorSeconds();
  let [units, runs, seconds] = [0, 0, 0];
  while (seconds < least) {
    units += contender();
    runs++;
    seconds = processorSeconds() - start;
  }
  return { unitsPerSecond: units / seconds, runsPerSecond: runs / seconds };
}

/** Each contender's median round, after some to warm up. They take turns, so a busy spell falls on all alike. */
export function race<Name extends string>(
  contenders: Record<Name, Contender>,
  seconds: number = ROUND_SECONDS,
): Record<Name, Rate> {
  const entries = Object.entries<Contender>(contenders);
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () =>
    entries.map(([, contender]) => timeRound(contender, seconds)),
  ).slice(WARM_UP_ROUNDS);
  const median = (index: number): Rate | undefined =>
    rounds.map((round) => round[index] as Rate).sort((a, b) => a.unitsPerSecond - b.unitsPerSecond)[ROUNDS >> 1];
  return Object.fromEntries(entries.map(([name], index) => [name, median(index)])) as Record<Name, Rate>;
}

export function machine(): string {
  return `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}`;
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** A measured figure beside its target. */
export function verdict(what: string, value: number, bound: 'at least' | 'at most', target: number): string {
  const isMet = bound === 'at least' ? value >= target : value <= target;
  return `${isMet ? 'met  ' : 'SHORT'}  ${what}: ${figure(value)} (${bound} ${figure(target)})`;
}

/** Makes the command line print what it used, threads included, as its last line. */
export const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
