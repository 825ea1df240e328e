// A save names its pending work by frame and step, and may lack numbers and options that are newer than it. What saves
// rely on is listed one fact a line: a game's in test/fixtures/stored-names, and a rule's in its own folder.
// After an addition, run `npx vitest run test/stored-names.test.ts --update`.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games } from '../src/catalog/index.ts';
import { withTables } from '../src/catalog/tables.ts';
import { createSetup, Edition, readOptions } from '../src/kernel/index.ts';

const registry = withTables(games);

const frameFacts = (frames) =>
  frames.flatMap(({ kind, steps }) => steps?.map(({ name }) => `frame ${kind} ${name}`) ?? [`frame ${kind}`]);

const valueFacts = (path, value) =>
  value?.constructor === Object
    ? Object.entries(value).flatMap(([name, each]) => valueFacts(`${path}.${name}`, each))
    : [`${path} = ${JSON.stringify(value)}`];

const upgradeFacts = ({ upgrades = [] }) => upgrades.map((_, index) => `upgrade ${index + 1}`);

function baseFacts(definition) {
  const { runners } = new Edition(definition, createSetup(definition, { seed: 0, rules: 'none' }));
  const classics = definition.modes.flatMap(({ id: mode, seats: { min, max } }) =>
    Array.from(
      { length: max - min + 1 },
      (_, extra) => definition.classic?.({ mode, seats: Array(min + extra) }) ?? {},
    ),
  );
  return [
    ...frameFacts([...runners.values()]),
    ...classics.flatMap((each) => valueFacts('classic', each)),
    ...upgradeFacts(definition),
  ];
}

const ruleFacts = (rule) => [
  ...frameFacts(rule.code.frames ?? []),
  ...valueFacts('classic', readOptions(rule, {}, 'classic')),
  ...upgradeFacts(rule.code),
];

describe.each(registry.ids)('%s keeps all that its saves rely on', async (id) => {
  const definition = await registry.load(id);
  // A table's trackers have the options of the game's rules, and no frames.
  const rules = games.ids.includes(id) ? definition.rules : [];
  const lists = [
    [`test/fixtures/stored-names/${id}.txt`, baseFacts(definition)],
    ...rules.map((rule) => [`src/games/${id}/rules/${rule.id}/stored-names.txt`, ruleFacts(rule)]),
  ].filter(([file, facts]) => facts.length > 0 || existsSync(file));
  const anywhere = lists.flatMap(([, facts]) => facts);

  test.each(lists)('%s', async (file, facts) => {
    const recorded = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
    const lost = recorded.filter((fact) => !facts.includes(fact));
    const hasNewUpgrade = facts.some((fact) => fact.startsWith('upgrade') && !recorded.includes(fact));
    expect(
      lost.filter((fact) => fact.startsWith('frame') && !anywhere.includes(fact) && !hasNewUpgrade),
      'Saves may stop at these, so an upgrade is needed: add one to the "upgrades" of their game or rule',
    ).toEqual([]);
    expect(
      lost.filter((fact) => !fact.startsWith('frame')),
      'Old saves need these as they were. Change a default with option.was, and a number in STANDARD',
    ).toEqual([]);
    await expect(`${[...new Set(facts)].sort().join('\n')}\n`).toMatchFileSnapshot(resolve(file));
  });
});
