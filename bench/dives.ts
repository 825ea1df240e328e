// Brinelock's balance:
// `node scripts/bench.js dives [heuristic|search|switches] [dives for each figure] [first seed] [crew]`.
import { heuristicCrews, searchCrews } from './dives/balance.ts';
import { CREWS } from './dives/crews.ts';
import { switches } from './dives/switches.ts';

/** The game was tuned on seeds below this. */
const FRESH = 20_000;
const STUDIES = {
  heuristic: { run: heuristicCrews, dives: 400 },
  search: { run: searchCrews, dives: 60 },
  switches: { run: switches, dives: 200 },
};

const [name = 'heuristic', count, from = FRESH, crew] = process.argv.slice(2);
if (!Object.hasOwn(STUDIES, name)) throw new Error(`The studies are ${Object.keys(STUDIES).join(', ')}.`);
const { run, dives } = STUDIES[name as keyof typeof STUDIES];
const seeds = { games: Number(count ?? dives), firstSeed: Number(from) };

console.log(`Per cent, with 95% intervals, over ${seeds.games} seeds from ${seeds.firstSeed}.`);
run(seeds, crew === undefined ? CREWS : [Number(crew)]);
