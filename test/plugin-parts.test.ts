// A plug-in has a scene, a tracker and printed pieces as plain data, with no code in any host.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../src/catalog/index.ts';
import { withTables } from '../src/catalog/tables.ts';
import { plugIn } from '../src/cli/plugins.ts';
import { BEN, Evening } from '../src/companion/table/testing.ts';
import { loadScene } from '../src/web/learn/library.ts';
import { Rehearsal } from '../src/web/learn/rehearsal.ts';
import { overrule, scratch } from './cli.ts';
import { readPdf } from './pdf.ts';

const PLUGIN = 'test/fixtures/plugin/creaks.js';
const { registry } = await plugIn({ registry: games }, { plugin: [PLUGIN] });

test.each([
  [true, 1],
  [false, 0],
])('its scene plays with the rule on: %s', async (on, intruders) => {
  const scene = await loadScene(await registry.load('brinelock'), 'creaks');
  const rehearsal = new Rehearsal(scene.stage(on));
  expect(scene.moves.filter((move) => rehearsal.attempt(move))).not.toEqual([]);
  expect(rehearsal.stage.game.world.intruders).toHaveLength(intruders);
});

test('its tracker counts at a table', async () => {
  const evening = new Evening(await withTables(registry).load('survival-table'), { rules: ['creaks'] }).as(BEN);
  expect(evening.view.pages.map(({ title }) => title)).toEqual(['Hull']);
  evening.press('Tread softly').roll('hit').accept();
  expect(evening.rows('creaks:creaks').map(({ cells }) => cells.count)).toEqual([0, 2, 0]);
});

test('its tokens and its card are in the printed kit', async () => {
  const file = join(scratch(), 'kit.pdf');
  await overrule(`print survival-kit --plugin ${PLUGIN} --rules creaks -o ${file}`);
  const pages = await readPdf(readFileSync(file));
  expect(pages[0].items.filter(({ text }) => text === 'Creak')).toHaveLength(7);
  expect(pages.map(({ text }) => text).join(' ')).toContain('Noise draws an intruder on 3 more faces.');
});
