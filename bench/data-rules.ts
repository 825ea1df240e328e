import { playOut } from '../src/bots/play.ts';
import { games } from '../src/catalog/index.ts';
import { columns } from '../src/cli/text.ts';
import { createSetup, Edition, fitsMode, Game, Rng } from '../src/kernel/index.ts';
import type { GameDefinition, Player, RuleData, SetupRequest } from '../src/kernel/index.ts';
import { suitedTo } from '../src/lab/suited.ts';
import { readRuleFile, RULE_FILE_LIMITS, RULE_LIMITS, workshopOf } from '../src/workshop/index.ts';
import { figure, processorSeconds, race, verdict, type Contender } from './measure.ts';

const AT_ONCE = 10;
const SEEDS = 20;
const BRIEF = 0.15;

interface Cost {
  readonly game: number;
  readonly decision: number;
}

/** The same few games over and over, so that a rule and its twin do the same work. */
function contender(definition: GameDefinition, request: SetupRequest, player: Player): Contender {
  const { seats } = createSetup(definition, request);
  const edition = new Edition(definition, createSetup(definition, { ...request, seats: seats.map(() => player) }));
  return () => {
    let decisions = 0;
    for (let seed = 0; seed < SEEDS; seed++) decisions += playOut(Game.start(edition, seed), Rng.from(seed));
    return decisions;
  };
}

/** The time of a game and of a decision under one request, over those under another. */
function ratio(
  definition: GameDefinition,
  slower: SetupRequest,
  faster: SetupRequest,
  player: Player,
  seconds?: number,
): Cost {
  const rates = race({ a: contender(definition, slower, player), b: contender(definition, faster, player) }, seconds);
  const { a, b } = rates;
  return { game: b.runsPerSecond / a.runsPerSecond, decision: b.unitsPerSecond / a.unitsPerSecond };
}

async function twins(definition: GameDefinition): Promise<[string, number][]> {
  const ratios: [string, number][] = [];
  for (const { id, remix } of definition.rules) {
    if (!remix) continue;
    const code = await suitedTo(definition, { seed: 0, rules: [id] }, id);
    ratios.push([id, ratio(definition, { ...code, rules: [remix.id], own: [remix] }, code, 'random', BRIEF).decision]);
  }
  return ratios;
}

/** The gallery's first rules and its last, among those that fit the default mode. */
function tens(definition: GameDefinition): RuleData[][] {
  const workshop = workshopOf(definition);
  const fitting = workshop.gallery.filter((data) => fitsMode(workshop.compile(data), definition.modes[0].id));
  return [fitting.slice(0, AT_ONCE), fitting.slice(-AT_ONCE)];
}

/** The slowest refusal, in milliseconds, of files that each pass one limit. None has been warmed up for. */
function slowestRefusal(definition: GameDefinition): number {
  const sum = (depth: number): unknown => (depth === 0 ? 1 : { word: 'plus', a: sum(depth - 1), b: sum(depth - 1) });
  const deep = (depth: number): unknown => (depth === 0 ? 1 : { word: 'plus', a: deep(depth - 1), b: 1 });
  const when = (then: unknown): object => ({ word: 'when', moment: 'turn-starts', then });
  const roll = (dice: unknown): object => when({ word: 'roll', dice, then: { word: 'say', text: 'x' } });
  const hostile = [
    [{ word: 'note', text: 'x'.repeat(RULE_FILE_LIMITS.bytes * 100) }],
    [roll(deep(RULE_LIMITS.nesting))],
    [roll(deep(500))],
    Array<object>(6).fill(roll(sum(7))),
    Array<object>(RULE_LIMITS.items).fill(when(Array<string>(RULE_LIMITS.items).fill('no-such-word'))),
  ];
  const times = hostile.map((clauses) => {
    const file = JSON.stringify({
      format: 'overrule-rule',
      version: 1,
      game: definition.id,
      id: 'x',
      title: 'x',
      clauses,
    });
    const start = processorSeconds();
    try {
      workshopOf(definition).compile(readRuleFile(file).data);
    } catch {
      return (processorSeconds() - start) * 1000;
    }
    throw new Error('A rule past a limit was not refused.');
  });
  return Math.max(...times);
}

export async function benchWorkshop(): Promise<string[]> {
  const verdicts: string[] = [];
  for (const definition of await Promise.all(games.ids.map((id) => games.load(id)))) {
    const { title } = definition;
    verdicts.push(verdict(`${title}, ms to refuse a rule past a limit`, slowestRefusal(definition), 'at most', 100));
    const pairs = await twins(definition);
    console.log(`\n${title}, random play: a rule as data ÷ the same rule in code`);
    console.log(columns(pairs.map(([id, value]) => [id, figure(value)])));
    verdicts.push(
      verdict(`${title}, dearest data rule ÷ code`, Math.max(...pairs.map(([, value]) => value)), 'at most', 1.5),
    );
    for (const player of ['random', 'heuristic'] as const) {
      const costs = tens(definition).map((ten) =>
        ratio(definition, { seed: 0, rules: ten.map(({ id }) => id) }, { seed: 0, rules: 'none' }, player),
      );
      console.log(`\n${title}, ${player} play: ten gallery rules ÷ none`);
      console.log(
        columns(costs.map(({ game, decision }) => [`${figure(game)} a game`, `${figure(decision)} a decision`])),
      );
      const dearest = Math.max(...costs.map(({ game }) => game));
      verdicts.push(verdict(`${title}, ${player}, a game with ten gallery rules ÷ none`, dearest, 'at most', 1.5));
    }
  }
  return verdicts;
}
