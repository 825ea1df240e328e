// A save names its pending work by frame and step, and may lack numbers and options that are newer than it. This lists
// what saves rely on, one fact a line. After an addition, run `npx vitest run test/stored-names.test.ts --update`.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '../src/catalog/index.ts';
import { TABLES } from '../src/catalog/tables.ts';
import { BASE, createSetup, Edition, readOptions } from '../src/kernel/index.ts';

const registry = games.withGames(TABLES);

const frameFacts = (frames) =>
  frames.flatMap(({ kind, steps }) => steps?.map(({ name }) => `frame ${kind} ${name}`) ?? [`frame ${kind}`]);

const valueFacts = (path, value) =>
  value?.constructor === Object
    ? Object.entries(value).flatMap(([name, each]) => valueFacts(`${path}.${name}`, each))
    : [`${path} = ${JSON.stringify(value)}`];

const upgradeFacts = ({ upgrades = [] }) => upgrades.map((_, index) => `upgrade ${index + 1}`);

function baseFacts(definition) {
  const { runners } = new Edition(definition, createSetup(definition, { seed: 0, rules: 'none' }));
  const numbers = definition.modes.flatMap(({ id: mode, seats: { min, max } }) =>
    Array.from(
      { length: max - min + 1 },
      (_, extra) => definition.classic?.({ mode, seats: Array(min + extra) }) ?? {},
    ),
  );
  return [
    ...frameFacts([...runners.values()]),
    ...numbers.flatMap((each) => valueFacts('classic', each)),
    ...upgradeFacts(definition),
  ];
}

const ruleFacts = (rule) => [
  ...frameFacts(rule.code.frames ?? []),
  ...valueFacts('classic', readOptions(rule, {}, 'classic')),
  ...upgradeFacts(rule.code),
];

const ownerOf = (line) => line.slice(0, line.indexOf(': '));
const factOf = (line) => line.slice(line.indexOf(': ') + 2);

test.each(registry.ids)('%s keeps all that its saves rely on', async (id) => {
  const definition = await registry.load(id);
  const owners = new Map([
    [BASE, baseFacts(definition)],
    ...definition.rules.map((rule) => [rule.id, ruleFacts(rule)]),
  ]);
  const today = [...owners].flatMap(([owner, facts]) => facts.map((fact) => `${owner}: ${fact}`));
  const file = `fixtures/stored-names/${id}.txt`;
  const recorded = readFileSync(`test/${file}`, 'utf8').split('\n').filter(Boolean);

  const lost = recorded.filter((line) => owners.has(ownerOf(line)) && !today.includes(line));
  const upgraded = today.filter((line) => factOf(line).startsWith('upgrade') && !recorded.includes(line)).map(ownerOf);
  const isFrame = (line) => factOf(line).startsWith('frame');
  const isMoved = (line) => today.map(factOf).includes(factOf(line));
  expect(
    lost.filter((line) => isFrame(line) && !isMoved(line) && !upgraded.includes(ownerOf(line))),
    'Saves may stop at these, so an upgrade is needed: add one to the "upgrades" of their game or rule',
  ).toEqual([]);
  expect(
    lost.filter((line) => !isFrame(line)),
    'Old saves need these as they were. Change a default with option.was, and a number in STANDARD',
  ).toEqual([]);

  const ofDeletedRules = recorded.filter((line) => !owners.has(ownerOf(line)));
  await expect(`${[...new Set([...today, ...ofDeletedRules])].sort().join('\n')}\n`).toMatchFileSnapshot(file);
});
