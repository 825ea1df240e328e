import { playOut } from '../src/bots/play.ts';
import { games } from '../src/catalog/index.ts';
import { columns } from '../src/cli/text.ts';
import { anyGame, createSetup, Edition, Game, Rng, type GameDefinition, type Player } from '../src/kernel/index.ts';
import { figure, race, verdict, type Contender } from './measure.ts';
import { playPeer } from './neutral/boardgame-io.ts';
import { neutralGame } from './neutral/kernel.ts';
import { playPlain } from './neutral/plain.ts';
import { randomDecisionsASecond } from './scaling.ts';

const rng = Rng.from('bench');

/** Whole games in the default mode, set-up included, each with a new seed. */
function onKernel(definition: GameDefinition, player: Player, rules: 'all' | 'none'): Contender {
  const seats = Array<Player>(definition.modes[0].seats.default).fill(player);
  const edition = new Edition(definition, createSetup(definition, { seed: 0, seats, rules }));
  let seed = 0;
  return () => playOut(Game.start(edition, seed++), rng);
}

/** The neutral game runs first and alone, since a host runs one kind of game at a time. */
export async function benchEngines(): Promise<string[]> {
  // Once boardgame.io's proxies have been through the shared rule functions, those run at half speed for everyone.
  const neutral = {
    ...race({ 'plain loop': () => playPlain(rng), 'our kernel': onKernel(anyGame(neutralGame), 'random', 'all') }),
    ...race({ 'boardgame.io': () => playPeer(rng) }),
  };
  console.log('\nThe neutral game, random play');
  console.log(columns(Object.entries(neutral).map(([name, rate]) => [name, `${figure(rate.unitsPerSecond)} moves/s`])));
  const [plain, ours, peer] = Object.values(neutral).map((rate) => rate.unitsPerSecond) as [number, number, number];
  const verdicts = [
    verdict('kernel ÷ boardgame.io', ours / peer, 'at least', 200),
    verdict('kernel ÷ plain loop', ours / plain, 'at least', 1 / 3),
  ];

  for (const id of games.ids) {
    const definition = await games.load(id);
    const rates = race({
      'random, all rules': onKernel(definition, 'random', 'all'),
      'random, no rules': onKernel(definition, 'random', 'none'),
      'heuristic, all rules': onKernel(definition, 'heuristic', 'all'),
    });
    console.log(`\n${definition.title}, ${definition.modes[0].id}, ${definition.modes[0].seats.default} seats`);
    console.log(
      columns(
        Object.entries(rates).map(([name, rate]) => [
          name,
          `${figure(rate.unitsPerSecond)} decisions/s`,
          `${figure(rate.runsPerSecond)} games/s`,
        ]),
      ),
    );
    const [all, none] = [rates['random, all rules'].unitsPerSecond, rates['random, no rules'].unitsPerSecond];
    const simulated = randomDecisionsASecond(id, definition.modes[0].seats.default);
    console.log(`overrule simulate, random, all rules: ${figure(simulated)} decisions/s`);
    verdicts.push(
      verdict(`${definition.title} ÷ boardgame.io on the neutral game`, all / peer, 'at least', 20),
      verdict(`${definition.title} in overrule simulate ÷ the same`, simulated / peer, 'at least', 20),
      verdict(`${definition.title}, cost of all rules ÷ none`, none / all, 'at most', 1.5),
    );
  }
  return verdicts;
}
