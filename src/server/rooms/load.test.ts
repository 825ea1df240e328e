import { expect, test } from 'vitest';
import { serve } from '../../../test/online/harness.ts';
import { revisedRegistry } from '../../../test/toy/revised.ts';
import { readSave, rerunMatches, writeSave } from '../../kernel/index.ts';
import { localBots } from '../bots/bots.ts';

const revision = { registry: revisedRegistry, bots: localBots(revisedRegistry) };

test('a room from before a change of shape takes an undo, and plays on through another restart', async () => {
  const server = await serve();
  const devices = await server.play();
  const [ann, bo] = devices;
  await ann.choose();
  const revised = await server.restart(revision);
  await ann.must({ type: 'undo' });
  await bo.until(({ log }) => log.length === 1);

  const later = await revised.restart();
  await Promise.all(devices.map((device) => device.playOut()));
  expect(rerunMatches(await readSave(await later.api.export(ann.ticket), revisedRegistry))).toBe(true);
});

test('its stored history is upgraded just as its save would be', async () => {
  const server = await serve();
  const devices = await server.play();
  await Promise.all(devices.map((device) => device.playOut()));
  const old = await server.api.export(devices[0].ticket);
  const upgraded = JSON.parse(writeSave((await readSave(old, revisedRegistry)).record));
  expect(upgraded.history).not.toEqual(JSON.parse(old).history);

  const revised = await server.restart(revision);
  expect(JSON.parse(await revised.api.export(devices[0].ticket))).toEqual(upgraded);
});
