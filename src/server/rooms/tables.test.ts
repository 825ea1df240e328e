import { expect, test } from 'vitest';
import { hasRules } from '../../../test/built-in-rules.ts';
import type { Device } from '../../../test/online/devices.ts';
import { serve } from '../../../test/online/harness.ts';
import { games } from '../../catalog/index.ts';
import { withTables } from '../../catalog/tables.ts';
import { Evening } from '../../companion/table/testing.ts';
import { linkCode, readSave, writeSave } from '../../kernel/index.ts';

const registry = withTables(games);
const survivalTable = await registry.load('survival-table');
const TABLE = { game: 'survival-table', kind: 'table', proposal: {}, name: 'Ana' } as const;
const person = (name: string) => ({ name, player: 'human' }) as const;
const lines = ({ state }: Device): string[] =>
  state.log.flatMap(({ events }) => events.flatMap(({ text }) => text || []));
const kill = (seat: number) => ({ type: 'input', input: { type: 'tap', seat, choice: { type: 'kill' } } }) as const;

test.runIf(hasRules('booby-traps', 'skull-tokens'))(
  'a table comes from a phone, gains a player and a rule, and goes back',
  async () => {
    const evening = new Evening(survivalTable, { mode: 'semi-co-op', players: 2, rules: ['booby-traps'] })
      .pressOn('traps', 'Grey trap', 'Craft')
      .pressOn('traps', 'Grey trap', 'Place', { status: 'red' });
    let server = await serve({ registry });
    const ticket = await server.api.create({ ...TABLE, save: linkCode(writeSave(evening.match.record)) });
    const [ana, cy] = [server.open(ticket), server.open({ code: ticket.code })];
    await ana.until(({ view }) => view);
    expect(lines(ana)).toEqual(evening.log);

    const proposal = {
      mode: 'semi-co-op',
      seats: ['Ana', 'Ben', 'Cy'].map(person),
      rules: ['booby-traps', 'skull-tokens'],
    };
    await ana.must({ type: 'revise', proposal, terms: 1 });
    expect((await ana.send({ type: 'revise', proposal, terms: 1 })).refused?.code).toBe('stale');
    await cy.must({ type: 'join', name: 'Cy', seat: 2 });
    expect((await cy.send({ type: 'revise', proposal })).refused?.code).toBe('not-yours');
    server = await server.restart();
    await cy.must(kill(2));
    expect(lines(cy)).toEqual([
      ...evening.log,
      'Cy joins the table.',
      'Now in play: Skull tokens.',
      'Cy earns 1 skull for the adult.',
    ]);
    expect([ana, cy].map(({ state }) => JSON.stringify(state.view).includes('"status":"red"'))).toEqual([true, false]);

    await ana.must({ type: 'shut', shut: true });
    expect((await cy.send(kill(2))).refused?.reason).toMatch(/has moved/);
    const back = await readSave(await server.api.export(ticket), registry);
    expect(back.view(2).world).toEqual(cy.state.view!.world);
  },
);

test('a save whose world is no table’s is refused, and so is one that is cut short', async () => {
  const { record } = new Evening(survivalTable, { rules: [] }).match;
  const { api } = await serve({ registry });
  const save = linkCode(writeSave({ ...record, state: { ...record.state, world: {} } }));
  await expect(api.create({ ...TABLE, save })).rejects.toThrow('not of a table');
  await expect(api.create({ ...TABLE, save: save.slice(0, 50) })).rejects.toThrow('cut short');
});
