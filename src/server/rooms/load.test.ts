import { expect, test } from 'vitest';
import { serve } from '../../../test/online/harness.ts';
import { revisedRegistry } from '../../../test/toy/revised.ts';
import { readSave, rerunMatches } from '../../kernel/index.ts';
import { localBots } from '../bots/bots.ts';

test('a room from before a change of shape is upgraded once, with the entries that an undo reads', async () => {
  const server = await serve();
  const devices = await server.play();
  const [ann, bo] = devices;
  await ann.choose();
  const revised = await server.restart({ registry: revisedRegistry, bots: localBots(revisedRegistry) });
  await ann.must({ type: 'undo' });
  await bo.until(({ log }) => log.length === 1);

  const later = await revised.restart();
  await Promise.all(devices.map((device) => device.playOut()));
  const save = await later.api.export(ann.ticket);
  expect(JSON.parse(save).setup.revisions).toEqual({ base: 1 });
  expect(rerunMatches(await readSave(save, revisedRegistry))).toBe(true);
});
