import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasRules } from '../../test/built-in-rules.ts';
import { games } from '../catalog/index.ts';
import { withTables } from '../catalog/tables.ts';
import { readSave, Refusal, type Match } from '../kernel/index.ts';
import { checkConformance, randomRequest } from '../kernel/testing/index.ts';
import { arenaTable } from './arena/testing.ts';
import { survivalTable } from './survival/testing.ts';
import { Evening } from './table/testing.ts';
import type { Tracker } from './table/tracker.ts';
import type { TableTypes, Tap } from './table/types.ts';

describe.each([
  { table: survivalTable, game: 'brinelock' },
  { table: arenaTable, game: 'slagpit' },
])('$table.id', ({ table, game }) => {
  test('has a tracker, a referee or a reference card for each rule', async () => {
    const { rules } = await games.load(game);
    for (const { id, needs, modes } of rules) {
      const mode = table.modes.find((each) => (modes?.includes(each.id) ?? true) && each.seats.max > 1)!.id;
      const cards = new Evening(table, { mode, players: 2, rules: [id] }).view.pages.flatMap((page) => page.cards);
      expect(new Set(cards.flatMap(({ rule }) => rule ?? []))).toEqual(new Set([id, ...needs]));
      expect(table.rules.find((rule) => rule.id === id)).toMatchObject({ text: expect.stringMatching(/\w/) });
    }
  });

  test('speaks in the fan rules’ terms, and not in those of our own games', () => {
    const words = table.rules.flatMap(({ title, text, rulings, options }) => [
      title,
      text,
      ...rulings,
      ...Object.values(options).flatMap((option) => [option.label, ...('values' in option ? option.values : [])]),
    ]);
    const ours =
      /graze|bunkroom|^double$|^miss$|\bbot\b|\bdive\b|forge|siege cannon|hot rounds|scatterer|repeater|\bdart\b|blink|ghost step|bore round|vault|water|\bheat\b|\bbout\b|\bstation\b|\brock\b/i;
    expect(words.filter((text) => ours.test(text) || /\b(Miss|Hit|Double)\b(?!-)/.test(text))).toEqual([]);
  });
});

test('each terrain feature has an illustration', async () => {
  const terrain = (await games.load('slagpit')).rules.filter(({ features }) => features.length > 0);
  const illustrated = arenaTable.rules.filter(({ code }) => (code as Tracker['code']).figure);
  expect(illustrated.map(({ id }) => id).sort()).toEqual(terrain.map(({ id }) => id).sort());
});

test('the survival table conforms', { timeout: 120_000 }, async () => {
  await checkConformance(survivalTable, {
    games: 10,
    stopAfter: 200,
    request: (rng) => ({ ...randomRequest(survivalTable, rng), ...(rng.int(2) === 0 && { rules: 'all' }) }),
    conserved: ({ world }) => world.ledgers.traps?.length,
    secrets: hasRules('booby-traps')
      ? { 'trap statuses': ({ world }) => world.ledgers.traps?.map(({ status }) => status) }
      : {},
  });
});

test('the arena table conforms', { timeout: 120_000 }, async () => {
  await checkConformance(arenaTable, {
    games: 8,
    stopAfter: 100,
    request: (rng) => ({ ...randomRequest(arenaTable, rng), ...(rng.int(2) === 0 && { rules: 'all' }) }),
  });
});

describe('a table stored by version 1', () => {
  const stored = (name: string): string =>
    readFileSync(new URL(`../../test/fixtures/table/v1-${name}.save.json`, import.meta.url), 'utf8');
  const rulesOf = (name: string): string[] => Object.keys(JSON.parse(stored(name)).setup.rules);

  async function open(name: string): Promise<Match<TableTypes>> {
    return (await readSave(stored(name), withTables(games))) as unknown as Match<TableTypes>;
  }

  function tap(match: Match<TableTypes>, seat: number, choice: Tap): string[] {
    const entry = match.submit({ type: 'choose', seat, decision: match.view(seat).decisions[0]!.id, choice });
    if (entry instanceof Refusal) throw new Error(entry.reason);
    return entry.events.flatMap(({ text }) => text || []);
  }

  test.runIf(hasRules(...rulesOf('survival')))(
    'keeps its secret, its running hack and its half-made roll',
    async () => {
      const match = await open('survival');
      const status = (seat: number): unknown =>
        match.view(seat).world.pages.find(({ id }) => id === 'traps')!.cards[0]!.ledgers[0]!.rows[0]!.cells.status;
      expect([status(0), status(1)]).toEqual(['red', undefined]);
      expect(match.view(2).decisions[0]!.timer?.seconds).toBe(50);
      const call = match.view(1).world.calls[0]!.id;
      tap(match, 1, { type: 'give-dice', call, faces: ['double'] });
      expect(tap(match, 1, { type: 'accept', call, outcome: 2 })).toEqual(['Ben takes 2 wounds.']);
    },
  );

  test.runIf(hasRules(...rulesOf('arena')))('gains the scores that every mode now keeps', async () => {
    const { setup, state } = (await open('arena')).record;
    expect(state.world.ledgers.frags).toHaveLength(setup.seats.length);
  });

  test.runIf(hasRules(...rulesOf('arena-scores')))(
    'keeps the scores that it has gained, and who has left',
    async () => {
      const match = await open('arena-scores');
      expect(match.record.state.world.ledgers.scores![1]).toMatchObject({ points: 7 });
      expect(match.view(0).world.playing).toEqual([0, 1, 3]);
    },
  );

  test.runIf(hasRules(...rulesOf('arena')))('goes on from its control-point dice', async () => {
    const match = await open('arena');
    expect(tap(match, 0, match.view(0).world.main[0]!.tap)).toEqual([
      'Turn 6 ends, and Ana is next.',
      'Red scores Point A.',
    ]);
  });
});
