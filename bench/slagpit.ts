// How fair Slagpit is, and how strong its bots are: `node scripts/bench.js slagpit [balance] [heuristic] [search]`.
// Every figure is a count over fixed seeds, so it is the same on any machine.
import { botStream, playOut, think } from '../src/bots/play.ts';
import { randomBot } from '../src/bots/random.ts';
import { searchBot } from '../src/bots/search/search.ts';
import { squareName } from '../src/games/slagpit/arena/index.ts';
import type { BoutEvents } from '../src/games/slagpit/base/event-data.ts';
import { slagpitGame, type Slagpit } from '../src/games/slagpit/index.ts';
import { anyGame, createSetup, Edition, Game, must, type Bot, type Player } from '../src/kernel/index.ts';
import { wilson } from '../src/lab/statistics.ts';

const BOUTS = 2000;
/** The numbers were tuned on seeds below this, so balance is checked on others. */
const FIRST_BOUT = 2_000_000;
const DUELS = 400;
const PLAYOUTS = 36;

const definition = anyGame(slagpitGame);
const guide = must(definition.heuristic);

function editionFor(fighters: number, settings = {}): Edition {
  return new Edition(
    definition,
    createSetup(definition, { seed: 0, seats: Array<Player>(fighters).fill('heuristic'), settings }),
  );
}

function rate(wins: number, count: number): string {
  const { low, high } = wilson({ count, mean: wins / count });
  const percent = (share: number) => (100 * share).toFixed(1);
  return `${percent(wins / count)}% (${percent(low)} to ${percent(high)}; ${wins} of ${count})`;
}

function balance(): void {
  const edition = editionFor(4, { randomFrames: true, randomSpawns: true });
  const { arena, numbers } = edition.content as Slagpit['content'];
  const tallies = new Map<string, boolean[]>();
  const tally = (name: string, happened: boolean) => tallies.get(name)?.push(happened) ?? tallies.set(name, [happened]);
  for (let seed = FIRST_BOUT; seed < FIRST_BOUT + BOUTS; seed++) {
    const spawns: string[] = [];
    const listen = (type: string, data: object) => {
      const { seat, to } = data as BoutEvents['moved'];
      if (type === 'moved') spawns[seat] ??= squareName(arena, to);
    };
    const game = Game.start(edition, seed, { listen });
    playOut(game, botStream(seed));
    const { fighters, round } = game.world as Slagpit['world'];
    tally('Reaches the round limit', round === numbers.rounds);
    fighters.forEach(({ frame }, seat) => {
      const won = must(game.outcome).winners.includes(seat);
      for (const name of [`Place ${seat + 1}`, `Frame ${frame}`, `Spawn ${spawns[seat]}`]) tally(name, won);
    });
  }
  for (const [name, results] of [...tallies].sort(([a], [b]) => a.localeCompare(b))) {
    console.log(`${name}: ${rate(results.filter(Boolean).length, results.length)}`);
  }
}

/** Each seed is played twice, with the seats swapped. */
function duels(title: string, champion: Bot, rival: Bot): void {
  const edition = editionFor(2);
  let wins = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    const [seed, seat] = [duel >> 1, duel % 2];
    const game = Game.start(edition, seed);
    const rng = botStream(seed);
    for (let [decision] = game.decisions; decision; [decision] = game.decisions) {
      game.choose(decision, think(game, decision, rng, decision.seat === seat ? champion : rival));
    }
    wins += Number(must(game.outcome).winners.includes(seat));
  }
  console.log(`${title}: ${rate(wins, DUELS)}`);
}

const parts = {
  balance,
  heuristic: () => duels('The heuristic bot against random play', guide, randomBot),
  search: () =>
    duels(`The search bot, at ${PLAYOUTS} playouts, against the heuristic`, searchBot(guide, PLAYOUTS), guide),
};
const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) run();
