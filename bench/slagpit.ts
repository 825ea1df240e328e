// How fair Slagpit is, and how strong its bots are: `node scripts/bench.js slagpit [PART…] [classic]`.
// Every figure is a count over fixed seeds, so it is the same on any machine.
import { botStream, playOut, think } from '../src/bots/play.ts';
import { randomBot } from '../src/bots/random.ts';
import { searchBot } from '../src/bots/search/search.ts';
import { ARENA_IDS, ARENAS } from '../src/games/slagpit/arenas/index.ts';
import type { Bout } from '../src/games/slagpit/base/kit.ts';
import { PERKS } from '../src/games/slagpit/content/content.ts';
import { BUILD_LIMITS } from '../src/games/slagpit/content/frames.ts';
import { slagpitGame, type Slagpit } from '../src/games/slagpit/index.ts';
import { anyGame, createSetup, Edition, Game, must, sum, type Bot, type SetupRequest } from '../src/kernel/index.ts';
import { wilson } from '../src/lab/statistics.ts';
import { printSwitches } from './switches.ts';

/** The numbers were tuned on seeds below this, so they are checked on others. */
const FIRST_SEED = 3_000_000;
const DUELS = 400;
const PLAYOUTS = 36;
const FEW_PLAYOUTS = 6;

const asked = process.argv.slice(2);
const tuning = asked.includes('classic') ? 'classic' : 'standard';
const heuristic = must(slagpitGame.heuristic);

type Request = Omit<SetupRequest, 'seed'>;

const bots = (count: number) => Array<'heuristic'>(count).fill('heuristic');

function editionFor(request: Request): Edition<Slagpit> {
  const settings = { ...request.settings, tuning };
  return new Edition(slagpitGame, createSetup(slagpitGame, { ...request, seed: 0, settings }));
}

function playWith(edition: Edition<Slagpit>, seed: number, botOf: (seat: number) => Bot<Slagpit>): Bout {
  const [game, rng] = [Game.start(edition, seed), botStream(seed)];
  for (let [decision] = game.decisions; decision; [decision] = game.decisions)
    game.choose(decision, think(game, decision, rng, botOf(decision.seat)));
  return game;
}

/** What is kept of a bout. */
type Result = Pick<Slagpit['world'], 'fighters' | 'round' | 'turn'> & { readonly winners: readonly number[] };

function play(
  count: number,
  request: Request,
  { bot, from = FIRST_SEED }: { bot?: Bot<Slagpit>; from?: number } = {},
): Result[] {
  const edition = editionFor(request);
  return Array.from({ length: count }, (_, index) => {
    const seed = from + index;
    const game = bot ? playWith(edition, seed, () => bot) : Game.start(edition, seed);
    playOut(game, botStream(seed));
    const { fighters, round, turn } = game.world;
    return { fighters, round, turn, winners: must(game.outcome).winners };
  });
}

const percent = (share: number): string => (100 * share).toFixed(1);
const shareOf = (results: readonly boolean[]): number => results.filter(Boolean).length / results.length;
const winsOf = (bouts: readonly Result[], seat: number): boolean[] =>
  bouts.map(({ winners }) => winners.includes(seat));

function rate(results: readonly boolean[]): string {
  const { low, high } = wilson({ count: results.length, mean: shareOf(results) });
  return `${percent(shareOf(results))}% (${percent(low)} to ${percent(high)}, of ${results.length})`;
}

function defaultBout(count: number, bot?: Bot<Slagpit>): void {
  const bouts = play(count, {}, { bot });
  const deaths = sum(bouts.flatMap(({ fighters }) => fighters.map((fighter) => fighter.deaths)));
  const rounds = bouts.map(({ round }) => round).sort((a, b) => a - b);
  const [shortest, longest] = [0.1, 0.9].map((share) => rounds[Math.floor(share * count)]);
  console.log(`Deaths for each turn: ${(deaths / sum(bouts.map(({ turn }) => turn.number))).toFixed(3)}`);
  console.log(`Rounds: ${(sum(rounds) / count).toFixed(1)}, and ${shortest} to ${longest} in four bouts of five`);
  for (const seat of [0, 1, 2, 3]) console.log(`Place ${seat + 1}: ${rate(winsOf(bouts, seat))}`);
  for (const frame of Object.keys(editionFor({}).content.frames)) {
    const wins = bouts.flatMap(({ fighters, winners }) =>
      fighters.flatMap((fighter, seat) => (fighter.frame === frame ? winners.includes(seat) : [])),
    );
    console.log(`Frame ${frame}: ${rate(wins)}`);
  }
}

function objectives(count: number, bot?: Bot<Slagpit>): void {
  const domination = play(2 * count, { mode: 'domination', rules: 'none' }, { bot });
  console.log(`Domination with no rules, the team that plays last: ${rate(winsOf(domination, 3))}`);
  const mode = 'capture-the-flag';
  const others = Object.keys(createSetup(slagpitGame, { seed: 0, mode }).rules).filter((id) => id !== 'flag-scoring');
  const limit = editionFor({ mode }).content.numbers.rounds;
  const long = play(count, { mode, rules: others }, { bot }).map(({ round }) => round === limit);
  console.log(`Capture the flag with every rule but flag scoring, at the round limit: ${rate(long)}`);
}

/** Free-for-alls. A smaller one needs more bouts, as each share is larger. */
function arenas(): void {
  for (const map of ARENA_IDS) {
    for (let size = ARENAS[map].fighters.min; size <= ARENAS[map].fighters.max; size++) {
      const bouts = play(Math.round(1600 / size), { seats: bots(size), settings: { map } });
      const shares = Array.from({ length: size }, (_, seat) => shareOf(winsOf(bouts, seat)));
      const worst = Math.max(...shares.map((share) => Math.abs(share - 1 / size)));
      console.log(`${map}, ${size} fighters: ${shares.map(percent).join(', ')}; ${percent(worst)} from fair`);
    }
  }
}

/** Each build meets three frames, from every place in turn. Name some, as in `431-heavy-handed`, to try only those. */
function builds(): void {
  const { points, health, speed, accuracy } = BUILD_LIMITS;
  const range = ({ min, max }: { min: number; max: number }) =>
    Array.from({ length: max - min + 1 }, (_, n) => min + n);
  const all = range(health)
    .flatMap((health) => range(speed).map((speed) => ({ health, speed, accuracy: points - health - speed })))
    .filter((build) => range(accuracy).includes(build.accuracy))
    .flatMap((build) => PERKS.map((perk) => ({ ...build, perk })));
  const nameOf = ({ health, speed, accuracy, perk }: (typeof all)[number]) => `${health}${speed}${accuracy}-${perk}`;
  const named = all.filter((picks) => asked.includes(nameOf(picks)));
  for (const picks of named.length > 0 ? named : all) {
    const wins = [0, 1, 2, 3].flatMap((place) => {
      const seats = bots(4).map((player, seat) => (seat === place ? { player, picks } : player));
      return winsOf(play(250, { seats }, { from: FIRST_SEED + 250 * place }), place);
    });
    console.log(`Build ${nameOf(picks)}: ${rate(wins)}`);
  }
}

const FLAGS = { mode: 'capture-the-flag', settings: { map: 'twin-furnaces' } };
const MILL = { mode: 'teams', settings: { map: 'rolling-mill' } };

/** Where each rule is measured, if not in the default bout. */
const SUITED: Readonly<Record<string, Request>> = {
  'automatic-weapons': FLAGS,
  'enhanced-domination': { mode: 'domination' },
  'flag-recovery': FLAGS,
  'flag-scoring': FLAGS,
  'flag-teleport': FLAGS,
  'one-way-teleporters': MILL,
  'solid-doors': { settings: MILL.settings, seats: bots(8) },
  'solid-walls': { mode: 'domination' },
  targeting: { settings: { map: 'slag-heap' }, seats: bots(8) },
  'team-doors': FLAGS,
  'tranquilizer-recovery': { mode: 'domination', seats: bots(6) },
};

function switches(): void {
  const suiting = (rule: string): Request => ({ ...SUITED[rule], settings: { ...SUITED[rule]?.settings, tuning } });
  printSwitches(anyGame(slagpitGame), suiting, { games: 200, firstSeed: FIRST_SEED });
}

/** Each seed is played twice, with the seats swapped. */
function duels(title: string, champion: Bot<Slagpit>, rival: Bot<Slagpit>): void {
  const edition = editionFor({ seats: bots(2) });
  const wins = Array.from({ length: DUELS }, (_, duel) => {
    const { outcome } = playWith(edition, duel >> 1, (seat) => (seat === duel % 2 ? champion : rival));
    return must(outcome).winners.includes(duel % 2);
  });
  console.log(`${title}: ${rate(wins)}`);
}

const parts = {
  balance: () => defaultBout(4000),
  objectives: () => objectives(500),
  arenas,
  builds,
  switches,
  searched() {
    defaultBout(100, searchBot(heuristic, FEW_PLAYOUTS));
    objectives(20, searchBot(heuristic, FEW_PLAYOUTS));
  },
  heuristic: () => duels('The heuristic bot against random play', heuristic, randomBot),
  search: () =>
    duels(`The search bot, at ${PLAYOUTS} playouts, against the heuristic`, searchBot(heuristic, PLAYOUTS), heuristic),
};
const named = Object.entries(parts).filter(([name]) => asked.includes(name));
for (const [, run] of named.length > 0 ? named : Object.entries(parts)) run();
