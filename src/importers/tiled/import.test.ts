import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { checkArena, squaresOf } from '../../games/slagpit/arena/index.ts';
import { bytesOf, csvLayer, edgesOf, imported, rowsOf, tmx } from '../samples.test-support.ts';

const TILES = `<tileset firstgid="1" name="set">
  <tile id="1" type="WALL"/><tile id="2" class="Lava"/><tile id="3" type="conveyor right"/><tile id="4" type="door"/>
</tileset>`;
const floor = (width: number, height: number, more: string) =>
  tmx(
    width,
    height,
    TILES +
      csvLayer(
        'Base',
        Array(width * height)
          .fill(1)
          .join(),
      ) +
      more,
  );
const objects = (content: string, attributes = '') =>
  floor(4, 3, `<objectgroup ${attributes}>${content}</objectgroup>`);

describe('layer data', () => {
  const gids = [1, 0x80000002, 3, 0x10000000, 1, 1];
  const raw = Buffer.from(new Uint32Array(gids).buffer);
  const zstd = (...blocks: number[]) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, ...blocks]);
  const packed = (compression: string, bytes: Buffer) =>
    `<data encoding="base64" compression="${compression}">\n  ${bytes.toString('base64')}\n</data>`;
  const withData = (data: string) => tmx(3, 2, `${TILES}<layer name="L" width="3" height="2">${data}</layer>`);
  const asJson = (layer: object) => ({
    ...{ width: 3, height: 2, tilewidth: 10, tileheight: 10 },
    tilesets: [
      {
        firstgid: 1,
        tiles: [
          { id: 1, type: 'wall' },
          { id: 2, class: 'lava' },
        ],
      },
    ],
    layers: [{ type: 'tilelayer', name: 'L', ...layer }],
  });

  test.each([
    ['CSV', withData(`<data encoding="csv">${gids.join()}</data>`)],
    ['XML', withData(`<data>${gids.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`)],
    ['base64', withData(packed('', raw))],
    ['zlib', withData(packed('zlib', deflateSync(raw)))],
    ['gzip', withData(packed('gzip', gzipSync(raw)))],
    ['zstd that asks for a 1 GB window', withData(packed('zstd', zstd((24 << 3) | 1, 0, 0, ...raw)))],
    ['a JSON list', asJson({ data: gids })],
    ['JSON with zlib', asJson({ encoding: 'base64', compression: 'zlib', data: deflateSync(raw).toString('base64') })],
  ])('in %s is read without its flags', (_, file) => {
    const result = imported(file);
    expect(rowsOf(result)).toEqual(['. ### ~~~', '### . .']);
    expect(result.layers).toEqual([{ name: 'L', tiles: 5 }]);
  });

  test.each([
    ['<data encoding="csv">1,1,1,1,</data>', 'Layer "L": its data is cut short: 4 cells of 6.'],
    ['<data encoding="csv">1,1,1,1,1,1,1</data>', 'more cells than its size'],
    ['<data encoding="csv">1,1,x,1,1,1</data>', 'cell 3 is not a tile id'],
    ['<data encoding="base64">!!</data>', 'base64 data is damaged'],
    [packed('zlib', deflateSync(raw).subarray(0, 9)), 'cut short'],
    [packed('gzip', gzipSync(Buffer.alloc(30e6))), 'more cells than its size'],
    [packed('zstd', zstd(0xfb, 0xff, 0x0f, 0)), 'more cells than its size'],
    [packed('zstd', zstd((20 << 3) | 1, 0, 0, ...raw.subarray(0, 20))), 'cut short: 5 cells of 6'],
    [packed('zstd', zstd(...Array(3000).fill(0))), 'zstd data is damaged'],
    // Nine bytes of one block ask for 32,512 copies of 34 bytes each.
    [packed('zstd', zstd((9 << 3) | 5, 0, 0, 0, 255, 0, 0, 0x54, 0, 0, 31, 1)), 'more cells than its size'],
    // Here the copies are of 64 KB, and the block lacks the bits that their lengths need.
    [packed('zstd', zstd((9 << 3) | 5, 0, 0, 0, 255, 255, 255, 0x54, 0, 0, 52, 1)), 'zstd data is damaged'],
    [packed('lzma', raw), 'its compression is "lzma"'],
  ])('is refused in bad case %#', (data, message) => {
    expect(() => imported(withData(data))).toThrow(message);
  });
});

describe('size', () => {
  const sparse = (far: number) =>
    tmx(100, 100, csvLayer('L', Array.from({ length: 1e4 }, (_, at) => Number(at === 505 || at === 505 + far)).join()));

  test('a mostly empty map is cropped before the limit applies', () => {
    const { arena, warnings } = imported(sparse(63));
    expect([arena.width, arena.height]).toEqual([64, 1]);
    expect(warnings).toContain('Cropped the map from 100 × 100 to its content, 64 × 1.');
    expect(() => imported(sparse(64))).toThrow('65 × 1 squares after cropping');
  });

  test('a cell that an offset moves off the map is reported', () => {
    const layer = '<layer name="Walls" offsetx="10"><data encoding="csv">1,0,1, 0,0,0</data></layer>';
    expect(imported(tmx(3, 2, layer)).warnings).toContain(
      'Clipped a cell that its size or offset put outside the map.',
    );
  });

  test('there is a limit to chunks, however small they are', () => {
    const chunks = '<chunk x="0" y="0" width="1" height="1">1</chunk>'.repeat(20_001);
    const file = tmx(9, 9, `<layer name="L"><data encoding="csv">${chunks}</data></layer>`, 'infinite="1"');
    expect(() => imported(file)).toThrow('more than 20000 chunks');
  });

  test('an infinite map is as large as its chunks, wherever they lie', () => {
    const chunks =
      '<chunk x="-3" y="-1" width="2" height="1">0,3</chunk><chunk x="-1" y="-1" width="1" height="2">1,1</chunk>';
    const file = tmx(30, 30, `${TILES}<layer name="L"><data encoding="csv">${chunks}</data></layer>`, 'infinite="1"');
    expect(rowsOf(imported(file))).toEqual(['~~~ .', '### .']);
  });

  test('a stated size beyond the limit is refused before any of it is made', () => {
    expect(() => imported(tmx(1e5, 1e5, csvLayer('L', '1')))).toThrow('more than 4194304 cells');
  });
});

describe('names', () => {
  test('groups pass down their names, offsets and visibility', () => {
    const pool = csvLayer('Left', '1,0,0,0,0,0', 'offsetx="9"');
    const result = imported(
      floor(
        3,
        2,
        `<group name="Acid pools" offsety="10">${pool}</group><group name="Old" visible="0">${csvLayer('Lava', '1,1,1,1,1,1')}</group>`,
      ),
    );
    expect(rowsOf(result)).toEqual(['. . .', '. ~ .']);
    expect(result.layers.map(({ name }) => name)).toEqual(['Base', 'Acid pools/Left', 'Old/Lava']);
    expect(result.warnings).toEqual(
      expect.arrayContaining([
        'Dropped the hidden layer "Old/Lava".',
        'Rounded the offset of layer "Acid pools/Left" to whole squares.',
      ]),
    );
  });

  test('decoration does not wipe out what lies beneath', () => {
    expect(rowsOf(imported(tmx(2, 1, TILES + csvLayer('A', '3,1') + csvLayer('B', '1,1'))))).toEqual(['~~~ .']);
  });

  test('a turned belt points the way Tiled draws it', () => {
    const turned = [0, 0xa0000000, 0xc0000000, 0x60000000].map((flags) => flags + 4);
    expect(rowsOf(imported(tmx(4, 1, TILES + csvLayer('L', turned.join()))))).toEqual(['> v < ^']);
  });

  test('a door that fills a cell goes across its passage', () => {
    expect(edgesOf(imported(tmx(3, 3, TILES + csvLayer('L', '1,2,1,1,5,1,1,2,1'))).arena)).toEqual(['door west of B2']);
  });

  test('where only walls are painted, the rest is floor', () => {
    expect(rowsOf(imported(tmx(3, 2, csvLayer('Walls', '0,7,0,0,0,0'))))).toEqual(['. ### .', '. . .']);
  });

  test('what means nothing is listed, and can be mapped by hand', () => {
    const file = tmx(3, 1, TILES + csvLayer('Cave', '1,9,1'));
    expect(imported(file).unmapped).toEqual([
      { label: 'Cave', sort: 'layer', count: 3 },
      { label: 'set #0', sort: 'tile', count: 2 },
      { label: 'set #8', sort: 'tile', count: 1 },
    ]);
    expect(rowsOf(imported(file, { meanings: { 'SET #8': 'acid', cave: 'channel' } }))).toEqual(['= ~ =']);
    expect(() => imported(file, { meanings: { Cave: 'custard' } })).toThrow('no such piece');
  });
});

describe('objects', () => {
  test('points, boxes and polygons cover squares', () => {
    const result = imported(
      objects(`
        <object name="Spawn" x="5" y="5"><properties><property name="Team" value="Blue"/></properties><point/></object>
        <object class="lava" x="20" y="0" width="20" height="10"/>
        <object type="acid" x="0" y="10"><polygon points="0,0 21,21 0,21"/></object>
        <object type="pit" x="40" y="10" width="20" height="10" rotation="90"/>`),
    );
    expect(rowsOf(result)).toEqual([
      'Sb . ~~~ ~~~',
      expect.stringMatching(/^. \. \. X$/),
      expect.stringMatching(/^~ . \. X$/),
    ]);
  });

  test('a tile object stands on its position, unless its tileset says otherwise', () => {
    const file = objects('<object gid="2147483651" x="10" y="10" width="10" height="10"/>');
    expect(squaresOf(imported(file).arena, 'lava')).toEqual([1]);
    expect(squaresOf(imported(file.replace('name="set"', 'objectalignment="topright"')).arena, 'lava')).toEqual([4]);
  });

  test('lines and thin boxes are edges', () => {
    const { arena, walls, doors } = imported(
      objects(
        '<object x="10" y="0"><polyline points="0,0 0,10 10,10"/></object><object name="red door" x="29" y="10" width="2" height="10"/>',
        'name="walls"',
      ),
    );
    expect(edgesOf(arena)).toEqual(['wall west of B1', 'wall north of B2', 'red door west of D2']);
    expect([walls, doors]).toEqual([2, 1]);
  });

  test('a weapon with no floor, or a trigger in its own field, does not make the map unplayable', () => {
    const { arena, warnings } = imported(
      objects(`
        <object name="wall" x="5" y="5"/><object name="sentry" x="5" y="5"/><object name="turret east" x="15" y="5"/>
        <object name="flamer" x="35" y="5"/><object name="marksman" x="35" y="5"/>
        <object name="laser" x="0" y="20" width="20" height="10"/><object name="trigger" x="5" y="25"/>`),
    );
    expect([...arena.mounts, ...arena.automaticWeapons].map(({ kind }) => kind)).toEqual(['flamer']);
    expect(arena.lasers).toEqual([{ triggers: [8], field: [9] }]);
    expect(warnings).toContain('Dropped the sentry at A1, which had no floor to stand on or be fired from.');
    expect(checkArena(arena, { mode: 'free-for-all' })).toEqual([]);
  });

  test('a tile object turns its piece as it is turned, and is one tile large if it states no size', () => {
    const belt = (more: string) => imported(objects(`<object gid="4" x="10" y="10" ${more}/>`)).arena.squares;
    expect(belt('width="10" height="10" rotation="90"')[5]).toEqual({ kind: 'belt', direction: 'south' });
    expect(belt('width="10" height="10" rotation="-90"')[0]).toEqual({ kind: 'belt', direction: 'north' });
    expect(belt('width="0" height="0"')[1]).toEqual({ kind: 'belt', direction: 'east' });
  });

  test('a spawn that is walled in is moved to where the fight is', () => {
    const { arena, warnings } = imported(
      objects(
        '<object name="spawn" x="1" y="1"/><object name="spawn" x="35" y="25"/><object name="wall" x="0" y="10"><polyline points="0,0 10,0 10,-10"/></object>',
      ),
    );
    expect(warnings).toContain('Removed a spawn that was cut off from the rest of the map.');
    expect(squaresOf(arena, 'spawn')).toHaveLength(2);
    expect(checkArena(arena, { mode: 'free-for-all' })).toEqual([]);
  });
});

describe('other files', () => {
  const files: Record<string, string | object> = {
    'parts/pool.tx':
      '<template><tileset firstgid="5" source="pool.tsj"/><object gid="6" width="10" height="10"/></template>',
    'parts/pool.tsj': { name: 'pool', tiles: [{ id: 1, properties: [{ name: 'acid', type: 'bool', value: true }] }] },
    'broken.tsx': '<tileset',
  };
  function withFiles(content: string) {
    const asked: string[] = [];
    const companion = (path: string) => (asked.push(path), files[path] ? bytesOf(files[path]) : undefined);
    return { ...imported(floor(4, 3, content), { companion }), asked };
  }

  test('a template gives its tile, from a tileset beside itself, and is read once', () => {
    const { arena, asked } = withFiles(
      '<objectgroup><object template="parts/pool.tx" x="0" y="10"/><object template="parts/pool.tx" x="0" y="30" width="20"/></objectgroup>',
    );
    expect(squaresOf(arena, 'acid')).toEqual([0, 8, 9]);
    expect(asked).toEqual(['parts/pool.tx', 'parts/pool.tsj']);
  });

  test.each([
    ['gone.tsx', 'is missing', 1],
    ['broken.tsx', 'is damaged or too large', 1],
    ['https://tiles.invalid/set.tsx', 'is not a local Tiled file', 0],
    ['//tiles.invalid/share/set.tsx', 'is not a local Tiled file', 0],
    ['../notes.txt', 'is not a local Tiled file', 0],
  ])('the map imports without the tileset %s', (source, reason, reads) => {
    const { warnings, asked } = withFiles(`<tileset firstgid="50" source="${source}"/>`);
    expect(warnings).toContain(`Did without the tileset "${source}", which ${reason}.`);
    expect(asked).toHaveLength(reads);
  });
});
