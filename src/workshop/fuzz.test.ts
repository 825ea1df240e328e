import Ajv from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { games } from '../catalog/index.ts';
import { clone, InputError, Rng } from '../kernel/index.ts';
import { jsonSchemaOf, readRuleFile, workshopOf, writeRuleFile } from './index.ts';
import { randomRule } from './testing.ts';

const JUNK = [
  ...[null, true, -0, 1.5, 1e99, -1000, '', ' ', [], {}, [[]], [null]],
  ...['__proto__', 'constructor', 'toString', '{a, select,', '<img src=x onerror=alert(1)>', '\u202e', 'x'.repeat(600)],
  ...[{ word: '__proto__' }, { word: 7 }, JSON.parse('{ "__proto__": { "word": "round" } }')],
];

/** Every object and list in some data, with each of its keys. */
const slotsIn = (data) =>
  typeof data !== 'object' || data === null
    ? []
    : Object.keys(data).flatMap((key) => [[data, key], ...slotsIn(data[key])]);

/** A rule with one part removed, spoilt, or replaced by another of its parts. */
function mutated(rule, rng: Rng) {
  const copy = clone(rule);
  const [[holder, key], [source, from]] = [rng.pick(slotsIn(copy)), rng.pick(slotsIn(rule))];
  holder[key] = [undefined, JUNK[rng.int(JUNK.length)], clone(source[from])][rng.int(3)];
  return JSON.parse(JSON.stringify(copy));
}

describe.each(await Promise.all(games.ids.map((id) => games.load(id))))('$title', (game) => {
  const workshop = workshopOf(game);
  const rng = Rng.from(`fuzz ${game.id}`);
  const rules = Array.from({ length: 25 }, () => randomRule(workshop.dialect, rng, 'fuzzed'));

  test('a rule that is written out reads back the same', () => {
    for (const rule of rules) expect(workshop.check(readRuleFile(writeRuleFile(rule)).data).rule).toEqual(rule);
  });

  test('a spoilt rule is refused with a cause, or else compiles and can be read', () => {
    const outcomes = new Set<string>();
    for (const data of rules.flatMap((rule) => Array.from({ length: 20 }, () => mutated(rule, rng)))) {
      try {
        expect(workshop.compile(data).text).toMatch(/\S/);
        outcomes.add('compiled');
      } catch (error) {
        if (!(error instanceof InputError)) throw new Error(`On ${JSON.stringify(data)}`, { cause: error });
        outcomes.add('refused');
      }
    }
    expect([...outcomes].sort()).toEqual(['compiled', 'refused']);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });

  test('the JSON Schema takes the gallery and whatever the menus make, and not a misspelt word', () => {
    const validate = new Ajv({ inlineRefs: false, code: { optimize: false } }).compile(jsonSchemaOf(workshop.dialect));
    expect([...workshop.gallery, ...rules].filter((rule) => !validate(rule)).map(({ id }) => id)).toEqual([]);
    expect(validate({ ...rules[0], clauses: [{ word: 'wehn', moment: 'turn-starts', then: [] }] })).toBe(false);
  });
});
