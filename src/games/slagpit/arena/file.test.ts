import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { english, InputError, parseWith } from '../../../kernel/index.ts';
import { anyArena } from './arbitrary.test-support.ts';
import {
  ALL_EDGES,
  ALL_TILES,
  arenaSchema,
  edgeAt,
  emptyArena,
  pieceName,
  readArena,
  reviewArena,
  writeArena,
} from './index.ts';

const text = readFileSync('test/fixtures/map/v1.arena.json', 'utf8');
const fixture = JSON.parse(text) as { plan: string[] };
const changed = (fields: object) => JSON.stringify({ ...fixture, ...fields });

test('a file of version 1 opens', () => {
  const arena = readArena(text);
  expect(arena).toMatchObject({
    name: 'One of each',
    width: 6,
    height: 4,
    lasers: [{ triggers: [8], field: [9, 10] }],
    mounts: [{ kind: 'catapult', body: 16, firing: 22, facing: 'north' }],
    automaticWeapons: [{ kind: 'sentry', body: 18, facing: 'east' }],
  });
  expect(arena.squares.slice(0, 16).map(pieceName).join()).toBe(
    'red spawn,red flag base,crate,acid,lava,rock,channel,lever,floor,floor,control point,pit,' +
      'belt east,teleporter A,red entrance 1,exit 1',
  );
  expect([0, 1, 2, 3, 4].map((square) => edgeAt(arena, square, 'south'))).toEqual([
    null,
    { kind: 'window' },
    { kind: 'door', solid: true, team: 1, oneWay: 'north' },
    { kind: 'wall', solid: true },
    { kind: 'cliff' },
  ]);
});

test('a file of version 2 opens, and only an arena with marks is written as one', () => {
  const arena = readArena(readFileSync('test/fixtures/map/v2.arena.json', 'utf8'));
  expect(arena.marks).toEqual([
    { name: 'hill', squares: [1, 2] },
    { name: 'Thin ice: keep off', squares: [2] },
  ]);
  expect(readArena(writeArena(arena))).toEqual(arena);
  expect([arena, readArena(changed({ marks: [] }))].map((each) => JSON.parse(writeArena(each)).version)).toEqual([
    2, 1,
  ]);
});

test('a plan alone is enough, and its pieces say which modes it has', () => {
  const plan = ['+---+---+---+', '| s       P |', '+---+---+---+'];
  const arena = readArena(JSON.stringify({ format: 'overrule-arena', version: 1, plan }));
  expect(arena.squares.map(pieceName)).toEqual(['spawn', 'floor', 'control point']);
  expect(arena.modes).toEqual(['free-for-all', 'teams', 'domination']);
});

test.each([
  ['a byte-order mark', `\uFEFF${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['no spacing', JSON.stringify(fixture)],
  ['its keys reversed', JSON.stringify(Object.fromEntries(Object.entries(fixture).reverse()))],
  ['other letter case', text.replace('catapult', 'Catapult').replace('C2', 'c2').replace('solid blue', 'BLUE Solid')],
  ['no rulers', changed({ plan: fixture.plan.slice(1).map((row) => row.slice(3)) })],
])('the same file with %s is the same arena', (_, variant) => {
  expect(readArena(variant)).toEqual(readArena(text));
});

test('any arena is read back as it was written', () => {
  const survives = fc.property(anyArena, (arena) => void expect(readArena(writeArena(arena))).toEqual(arena));
  fc.assert(survives, { seed: 3 });
});

test('the largest arena can hold every piece at once', () => {
  const blank = emptyArena({ width: 64, height: 64 });
  const arena = {
    ...blank,
    squares: blank.squares.map((floor, square) => ALL_TILES[square] ?? floor),
    edges: blank.edges.map((_, index) => ALL_EDGES[index - 64] ?? null),
  };
  expect(readArena(writeArena(arena))).toEqual(arena);
});

test.each([
  [changed({ version: 3 }), 'an arena of version 3'],
  [changed({ marks: [{ name: 'hill', squares: 'A1 Z9' }] }), 'The mark "hill" is placed on "Z9"'],
  [changed({ marks: [{ name: ' ', squares: 'A1' }] }), 'marks[0].name'],
  [changed({ format: 'overrule-save' }), 'This is not an arena'],
  [text.replace(' L ', ' Q '), '"Q" on B2'],
  [text.replace('-D-', '-?-'), '"-?-" on the south side of D3'],
  [text.replace(' L ', ' L'), 'Line 5 of the plan is shorter'],
  [changed({ plan: fixture.plan.toSpliced(3, 1) }), 'must alternate'],
  [text.replace('-D-', '-D\u2013'), 'there is a long dash (U+2013).'],
  [
    changed({ plan: ['+---+---+', '| . \u00A0 . |', '+---\u00A0---+'] }),
    'Line 2 of the plan, column 5: there is a no-break space',
  ],
  [changed({ plan: ['+---+', '', '| . |', '| . |', '+---+'] }), 'Line 4 of the plan is out of turn'],
  [changed({ plan: [] }), 'needs a frame'],
  [changed({ plan: [`+${'---+'.repeat(65)}`, '|', '+'] }), 'The plan is 65 × 1; the limit is 64 × 64.'],
  [text.replace('blue door', 'blue dor'), 'Did you mean "solid blue door north"?'],
  [text.replace('"E4"', '"G4"'), '"G4", but the squares run from A1 to F4'],
  [text.replace('catapult', 'catapolt'), 'At mounts[0].kind'],
  [changed({ fighters: { min: 5, max: 4 } }), 'min is more than max'],
  [changed({ name: 'x'.repeat(61) }), 'At name'],
])('bad file %# is refused with its place and cause', (bad, message) => {
  expect(() => readArena(bad)).toThrow(message);
});

test('a file with any one character changed gives an arena or a clear error', () => {
  const safe = fc.property(fc.nat(text.length - 1), fc.constantFrom(...'+-| "1Z{', ''), (at, mark) => {
    try {
      readArena(text.slice(0, at) + mark + text.slice(at + 1));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(safe, { seed: 4, numRuns: 500 });
});

test('the schema refuses an arena whose parts do not fit its size', () => {
  const arena = readArena(text);
  expect(() => parseWith(arenaSchema, { ...arena, width: 5 })).toThrow('do not match');
  expect(() => parseWith(arenaSchema, { ...arena, lasers: [{ triggers: [24], field: [] }] })).toThrow('beyond the map');
});

test("the manual's example is a playable arena", () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/maps.md', 'utf8'))!;
  expect(reviewArena(readArena(example!))).toEqual({ problems: [], warnings: [] });
});

test('blank lines in a plan, and the letter case of fields, make no difference', () => {
  const { plan, name, ...rest } = fixture;
  const loose = { ...rest, NAME: name, Plan: plan.flatMap((line: string) => [line, '', '  ']) };
  expect(readArena(JSON.stringify(loose))).toEqual(readArena(text));
});

test('a stray field and a letter that is not UTF-8 are warned of', () => {
  const warnings: string[] = [];
  readArena(Buffer.from(changed({ author: 'me', name: 'Søren' }), 'latin1'), (warning) =>
    warnings.push(english(warning)),
  );
  expect(warnings).toEqual([expect.stringContaining('no field "author"'), expect.stringContaining('as UTF-8')]);
});
