// Whether bots gain by the gallery's choices and goals, and what judging them costs:
// `node scripts/bench.js judge [games] [rule …]`.
import { botStream, playOut } from '../src/bots/play.ts';
import { brinelockGame } from '../src/games/brinelock/index.ts';
import { slagpitGame } from '../src/games/slagpit/index.ts';
import { anyGame, createSetup, definitionFor, Edition, Game, Registry } from '../src/kernel/index.ts';
import type { GameDefinition, Setup } from '../src/kernel/index.ts';
import { BatchPlayer } from '../src/lab/batch.ts';
import { suitedTo } from '../src/lab/suited.ts';
import { Worth, type Edge } from '../src/lab/worth.ts';
import { figure, machine } from './measure.ts';

const [count = '1000', ...named] = process.argv.slice(2);
const games = Number(count);
const TIMED = 40;

function milliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The processor time of a set-up's first games, and of the same games again. The fit is in the difference. */
function costOf(definition: GameDefinition, setup: Setup): { first: number; again: number } {
  const edition = new Edition(definition, setup);
  const play = (): void => {
    for (let seed = 0; seed < TIMED; seed++) playOut(Game.start(edition, seed), botStream(seed));
  };
  return { first: milliseconds(play), again: milliseconds(play) };
}

const points = (share: number): string => (100 * share).toFixed(1);
const span = ({ difference, low, high }: Edge): string => `${points(difference)} (${points(low)} to ${points(high)})`;

console.log(`${machine()}; ${games} seeds.`);
console.log('| Rule | Wins, never | As judged | Always | Verdict | ms a game, ignoring | Judging | ms to fit |');
for (const definition of [anyGame(slagpitGame), anyGame(brinelockGame)]) {
  const player = new BatchPlayer(new Registry({ [definition.id]: () => Promise.resolve(definition) }));
  for (const { id } of definition.workshop?.gallery ?? []) {
    if (named.length > 0 && !named.includes(id)) continue;
    const request = { seed: 'judge', rules: [id] };
    const setup = createSetup(definition, await suitedTo(definitionFor(definition, request), request, id));
    const study = Worth.of(definition, setup, id);
    if (!study) continue;
    study.add(await player.play({ arms: study.arms, first: 0, games }));
    const { never, judged, always, verdict } = study.result;
    const ignoring = costOf(definition, study.arms[0] ?? setup);
    const { first, again } = costOf(definition, setup);
    const fit = Math.max(0, first - again - (ignoring.first - ignoring.again));
    const costs = [ignoring.again / TIMED, again / TIMED, fit].map(figure);
    console.log(`| ${[id, points(never), span(judged), span(always), verdict, ...costs].join(' | ')} |`);
  }
}
