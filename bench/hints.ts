// Whether the judge could stand in for the hints of built-in rules: `node scripts/bench.js hints [games] [rule …]`.
import { botStream, playOut } from '../src/bots/play.ts';
import { games } from '../src/catalog/index.ts';
import { createSetup, Edition, Game, type GameDefinition, type Rule } from '../src/kernel/index.ts';
import { suitedTo } from '../src/lab/suited.ts';
import { figure, machine } from './measure.ts';

const [count = '100', ...named] = process.argv.slice(2);

/** The game as it would be if its bot had never heard of the rule. */
function unhinted(definition: GameDefinition, rule: Rule): GameDefinition {
  const bare = { ...rule, code: { ...rule.code, hints: undefined } };
  const rules = definition.rules.map((each) => (each === rule ? bare : each));
  return { ...definition, rules, familiar: definition.familiar?.filter((id) => id !== rule.id) };
}

/** How often each of a rule's actions is taken in a game, and the milliseconds of processor time that a game takes. */
class Tally {
  readonly #uses: Map<string, number>;
  #milliseconds = 0;

  constructor(
    private readonly edition: Edition,
    { code: { actions = [] } }: Rule,
  ) {
    this.#uses = new Map(actions.map(({ type }) => [type, 0]));
  }

  play(seed: string): void {
    const before = process.cpuUsage();
    playOut(Game.start(this.edition, seed), botStream(seed), Infinity, ({ type }) => {
      const uses = this.#uses.get(type);
      if (uses !== undefined) this.#uses.set(type, uses + 1);
    });
    this.#milliseconds += process.cpuUsage(before).user / 1000;
  }

  cells(played: number): string[] {
    const uses = [...this.#uses].map(([type, total]) => `${type} ${(total / played).toFixed(2)}`);
    return [uses.join(', '), figure(this.#milliseconds / played)];
  }
}

console.log(`${machine()}; ${count} games each way.`);
console.log('| Rule | Uses with hints | ms | Uses as judged | ms |');
for (const definition of await Promise.all(games.ids.map((id) => games.load(id)))) {
  for (const rule of definition.rules) {
    if (!rule.code.hints || !rule.code.actions?.length || (named.length > 0 && !named.includes(rule.id))) continue;
    const request = { seed: 'hints', settings: { tuning: 'classic' } };
    const setup = createSetup(definition, await suitedTo(definition, request, rule.id));
    const tallies = [definition, unhinted(definition, rule)].map((each) => new Tally(new Edition(each, setup), rule));
    for (let game = 0; game < Number(count); game++) for (const tally of tallies) tally.play(`hints/${game}`);
    console.log(`| ${[rule.id, ...tallies.flatMap((tally) => tally.cells(Number(count)))].join(' | ')} |`);
  }
}
