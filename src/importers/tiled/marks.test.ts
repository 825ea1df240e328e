import { describe, expect, test } from 'vitest';
import { csvLayer, edgesOf, imported, rowsOf, tmx } from '../samples.test-support.ts';

const tileset = (content: string, attributes = '') =>
  `<tileset firstgid="1" name="set" ${attributes}>${content}</tileset>`;
const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
const tile = (content: string, attributes = '') => tileset(`<tile id="1" ${attributes}>${content}</tile>`);
const shape = (attributes: string, content = '') =>
  `<objectgroup><object ${attributes}>${content}</object></objectgroup>`;
const FULL = shape('width="10" height="10"');
const GROUND = csvLayer('Ground', '1,1,1,1,1,1');
const middle = (name: string, attributes = '', gid = 2) => csvLayer(name, `0,0,0,0,${gid},0`, attributes);
const mixed = csvLayer('Ground', '1,1,1,1,2,1');
const read = (content: string, meanings = {}) => imported(tmx(3, 2, content), { meanings });
const wang = (wangid: string, element = 'wangcolor') =>
  tileset(
    `<wangsets><wangset><${element} name="Floor"/><${element} name="Lava"/><wangtile tileid="1" wangid="${wangid}"/></wangset></wangsets>`,
  );

test.each([
  ['a collision layer beneath the ground', middle('Collision') + GROUND, '###'],
  ['a pool wholly beneath the ground', middle('Lava') + GROUND, '~~~'],
  ['a hidden collision layer', GROUND + middle('Collision', 'visible="0"'), '###'],
  ['any other hidden layer', GROUND + middle('Walls', 'visible="0"'), '.'],
  ['a floor tile on a collision layer', tile('', 'type="floor"') + GROUND + middle('Collision'), '###'],
  ['a floor tile that collides', tile(property('collides', 'true'), 'type="floor"') + mixed, '###'],
  ['a property of 1', tile(property('isSolid', '1')) + mixed, '###'],
  ['a tile that is not walkable', tile(property('walkable', 'false')) + mixed, '###'],
  ['a negated name', GROUND + middle('Decor (no collision)'), '.'],
  ['a false property', tile(property('collides', 'False')) + GROUND + middle('Obstacles'), '.'],
  ['a collision shape', tile(FULL) + mixed, '###'],
  ['a collision shape that is switched off', tile(property('collides', 'no') + FULL) + mixed, '.'],
  ['a collision shape on a named piece', tile(FULL) + GROUND + middle('Lava'), '~~~'],
  ['a collision shape with a class', tile(shape('type="lava" width="10" height="10"')) + mixed, '~~~'],
  ['a collision shape on a tile object', tile(FULL) + GROUND + shape('gid="2" x="10" y="20"'), '###'],
  ['a terrain', wang('0,2,0,2,0,2,0,2') + mixed, '~~~'],
  ['a terrain on three corners', wang('0,2,0,2,0,2,0,1') + mixed, '~~~'],
  ['a terrain on one corner', wang('0,2,0,0,0,0,0,0') + mixed, '.'],
  ['a terrain of Tiled 1.4', wang('0x20202020', 'wangcornercolor') + mixed, '~~~'],
  [
    'a terrain of Tiled 1.0',
    tileset('<terraintypes><terrain name="Lava"/></terraintypes><tile id="1" terrain="0,0,,0"/>') + mixed,
    '~~~',
  ],
])('%s', (_, content, symbol) => {
  expect(rowsOf(read(content))).toEqual(['. . .', `. ${symbol} .`]);
});

test('floor covers a backdrop', () => {
  const island = (name: string) => rowsOf(read(csvLayer(name, '1,1,1,1,1,1') + csvLayer('Floor', '0,0,0,1,1,0')))[1];
  expect(['Lava', 'Rock'].map(island)).toEqual(['. . ~~~', '. . ###']);
});

test('JSON from before Tiled 1.2 keeps its tiles’ properties apart', () => {
  const tilesets = [{ firstgid: 1, tileproperties: { 1: { lava: true }, 2: { collides: 'true' } } }];
  const layers = [{ type: 'tilelayer', data: [1, 2, 3] }];
  expect(rowsOf(imported({ width: 3, height: 1, tilewidth: 8, tileheight: 8, tilesets, layers }))).toEqual([
    '. ~~~ ###',
  ]);
});

describe('a thin obstacle is a wall', () => {
  const fence = (attributes: string, content = '') => GROUND + shape(`name="collision" ${attributes}`, content);
  const strip = tile(shape('width="10" height="2"'));

  test.each([
    ['a box', fence('y="9" width="20" height="2"'), ['north of A2', 'north of B2']],
    ['a line', fence('y="10"', '<polyline points="0,0 20,0"/>'), ['north of A2', 'north of B2']],
    ['a polygon', fence('y="9"', '<polygon points="0,0 20,0 20,2 0,2"/>'), ['north of A2', 'north of B2']],
    ['a tile’s shape', strip + mixed, ['north of B2']],
    ['a turned tile’s shape', strip + GROUND + middle('L', '', 0xa0000002), ['west of C2']],
  ])('%s', (_, content, sides) => {
    const result = read(content);
    expect(edgesOf(result.arena)).toEqual(sides.map((side) => `wall ${side}`));
    expect(rowsOf(result)).toEqual(['. . .', '. . .']);
  });
});

describe('a tile lies where Tiled draws it', () => {
  const second = (attributes: string, content = '') => `<tileset firstgid="2" ${attributes}>${content}</tileset>`;
  const large = 'tilewidth="20" tileheight="20"';

  test.each([
    ['a large one', second(large), 2, ['. ### ###', '. ### ###']],
    ['one that hangs over the rim', second('tilewidth="30" tileheight="30"'), 2, ['. ### ###', '. ### ###']],
    ['one drawn at the grid’s size', second(`${large} tilerendersize="grid"`), 2, ['. . .', '. ### .']],
    ['one with an offset', second('', '<tileoffset x="-10" y="-9"/>'), 2, ['### . .', '. . .']],
    [
      'one of a collection',
      second(large, '<tile id="0"><image width="10" height="20"/></tile>'),
      2,
      ['. ### .', '. ### .'],
    ],
    ['a tall one, turned', second('tilewidth="10" tileheight="20"'), 0x20000002, ['. . .', '. ### ###']],
  ])('%s', (_, set, gid, rows) => {
    expect(rowsOf(read(set + GROUND + middle('Obstacles', '', gid)))).toEqual(rows);
  });
});

test('a trigger with no field makes no laser', () => {
  const { arena, warnings } = read(GROUND + shape('name="cutscene" type="Trigger" width="20" height="10"'));
  expect([arena.lasers, warnings[0]]).toEqual([[], 'Dropped a laser that had no field.']);
});

test('a name that may mean something else is a guess, and can be put right', () => {
  const { warnings, unmapped } = read(GROUND + middle('Wall shadows'));
  expect(warnings[0]).toBe('Guessed wall from "Wall shadows".');
  expect(unmapped).toEqual([{ label: 'Wall shadows', sort: 'layer', count: 1 }]);
});

test('an unknown tile says where its picture is', () => {
  const set = tileset('<image source="set.png" width="23"/>', 'margin="1" spacing="1"');
  const [, first] = read(set + middle('L', '', 4)).unmapped;
  expect(first?.picture).toEqual({ file: 'set.png', x: 12, y: 12, width: 10, height: 10 });
});

describe('a label', () => {
  test.each([
    ['Стены', 'СТЕНЫ'],
    ['Forêt'.normalize('NFD'), 'Forêt'],
    ['Straße_1', ' strasse\u00A01'],
  ])('%s is matched by %s, even on a hidden layer', (name, label) => {
    expect(rowsOf(read(GROUND + middle(name, 'visible="0"'), { [label]: 'wall' }))[1]).toBe('. ### .');
  });

  test('that matches nothing is given the nearest', () => {
    expect(read(GROUND + middle('Стены'), { Стена: 'wall' }).warnings).toContain(
      'Nothing in the map is called "Стена". Did you mean "Стены"?',
    );
  });
});
