// Whether bots gain by the gallery's choices and goals, and what judging them costs:
// `node scripts/bench.js judge [games] [rule …]`.
import type { Values } from '../src/bots/judge/judge.ts';
import { learn } from '../src/bots/judge/self-play.ts';
import { values as diveValues } from '../src/games/brinelock/bot/values.ts';
import { brinelockGame } from '../src/games/brinelock/index.ts';
import { values as boutValues } from '../src/games/slagpit/bot/values.ts';
import { slagpitGame } from '../src/games/slagpit/index.ts';
import { anyGame, createSetup, definitionFor, Edition, must, Registry } from '../src/kernel/index.ts';
import type { GameDefinition, GameTypes } from '../src/kernel/index.ts';
import { BatchPlayer, type ArmResult } from '../src/lab/batch.ts';
import { suitedTo } from '../src/lab/suited.ts';
import { Worth, type Edge } from '../src/lab/worth.ts';
import { machine } from './measure.ts';

const [count = '1000', ...named] = process.argv.slice(2);
const WARM_UP = 8;

/** In milliseconds of processor time. */
async function timed(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const points = (share: number): string => (100 * share).toFixed(1);
const span = ({ difference, low, high }: Edge): string => `${points(difference)} (${points(low)} to ${points(high)})`;

async function benchGallery<T extends GameTypes>(game: GameDefinition<T>, values: Values<T>): Promise<void> {
  const definition = anyGame(game);
  const player = new BatchPlayer(new Registry({ [game.id]: () => Promise.resolve(definition) }));
  for (const { id } of game.workshop?.gallery ?? []) {
    if (named.length > 0 && !named.includes(id)) continue;
    const request = { seed: 'judge', rules: [id] };
    const setup = createSetup(game, await suitedTo(definitionFor(definition, request), request, id));
    const study = Worth.of(definition, setup, id);
    if (!study) continue;
    const games = Math.ceil(Number(count) / study.sides.length);
    // Neither side of the ratio is to pay for compiling, for look-up tables or for the fit.
    await player.play({ arms: study.arms, first: 0, games: WARM_UP });
    const results: ArmResult[] = [];
    const costs: number[] = [];
    for (const arm of study.arms) {
      costs.push(await timed(async () => results.push(...(await player.play({ arms: [arm], first: 0, games })))));
    }
    study.add(results);

    // The first fit fills the set-up's look-up tables, which any game pays for.
    const edition = new Edition(game, setup);
    const bot = must(game.heuristic);
    learn(edition, values, bot);
    const fit = await timed(() => learn(edition, values, bot));
    const { never, judged, always, offers, verdict } = study.result;
    const slowdown = (must(costs[1]) / must(costs[0])).toFixed(1);
    const cells = [id, points(never), span(judged), offers === 'goal' ? '' : span(always), verdict, slowdown];
    console.log(`| ${cells.join(' | ')} | ${fit.toFixed(0)} |`);
  }
}

console.log(`${machine()}; ${count} games for each way of playing.`);
console.log('| Rule | Wins if unused, % | Gain as judged | Gain if always used | Verdict | Time, times | Fit, ms |');
await benchGallery(slagpitGame, boutValues);
await benchGallery(brinelockGame, diveValues);
