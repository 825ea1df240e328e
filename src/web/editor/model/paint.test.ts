import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  emptyArena,
  pieceName,
  readArena,
  reviewArena,
  squareName,
  squareNamed,
  SYMMETRIES,
  writeArena,
} from '../../../games/slagpit/arena/index.ts';
import type { Arena, Point, Symmetry } from '../../../games/slagpit/arena/index.ts';
import { edgesOf } from '../../../importers/samples.test-support.ts';
import { InputError } from '../../../kernel/index.ts';
import { TOOL_ORDER } from '../tools.ts';
import { FIRST_BRUSH } from './brush.ts';
import type { Brush } from './brush.ts';
import { overlayOf } from './overlay.ts';
import { paint } from './paint.ts';
import { erased, moved, pasted, regionBetween, resized } from './region.ts';
import { strokeAlong } from './stroke.ts';

const blank = emptyArena({ width: 5, height: 5 });
const at = (name: string) => squareNamed(blank, name)!;
const centre = (name: string) => ({ x: (at(name) % 5) + 0.5, y: Math.floor(at(name) / 5) + 0.5 });

/** Draws strokes, each through the centres of the squares it names, or through points. */
function draw(brush: Partial<Brush>, strokes: (string | Point[])[], arena = blank, symmetry?: Symmetry): Arena {
  return strokes.reduce((drawn, path) => {
    const [first, ...rest] = typeof path === 'string' ? path.split(' ').map(centre) : path;
    return paint(drawn, { ...FIRST_BRUSH, ...brush }, strokeAlong(drawn, [first!, ...rest]), symmetry);
  }, arena);
}
const tiles = (arena: Arena) =>
  arena.squares.flatMap((tile, square) =>
    tile.kind === 'floor' ? [] : `${squareName(arena, square)} ${pieceName(tile)}`,
  );
const lasers = (arena: Arena) =>
  arena.lasers.map((laser) =>
    [laser.triggers, laser.field].map((all) => all.map((s) => squareName(arena, s)).join(' ')),
  );

test('a quick drag leaves no gaps', () => {
  expect(tiles(draw({ tool: 'lava' }, ['A1 C1']))).toEqual(['A1 lava', 'B1 lava', 'C1 lava']);
});

test('a mode comes with its first piece and goes with its last', () => {
  const flagged = draw({ tool: 'flag-base' }, ['A1']);
  expect(flagged.modes).toEqual(['free-for-all', 'teams', 'capture-the-flag']);
  expect(draw({ tool: 'erase' }, ['A1'], flagged)).toEqual(blank);
});

describe('edges', () => {
  test('a shaky drag along the grid draws just the lines it follows', () => {
    const path = [
      { x: 1.1, y: 0.9 },
      { x: 1.5, y: 1.3 },
      { x: 3.05, y: 1.1 },
      { x: 2.9, y: 1.6 },
    ];
    expect(edgesOf(draw({ tool: 'wall' }, [path]))).toEqual([
      'wall north of B2',
      'wall north of C2',
      'wall west of D2',
    ]);
  });

  test('a one-way door leads out of the square that was tapped', () => {
    const tapped = (x: number) => edgesOf(draw({ tool: 'door', oneWay: true, team: 1 }, [[{ x, y: 0.5 }]]));
    expect([tapped(0.9), tapped(1.1)]).toEqual([['blue door east west of B1'], ['blue door west west of B1']]);
  });

  test('the eraser takes a line if it starts on one, and otherwise squares', () => {
    const line = [{ x: 1.05, y: 0.5 }];
    const arena = draw({ tool: 'wall' }, [line], draw({ tool: 'acid' }, ['B1']));
    const left = (stroke: string | Point[]) =>
      [tiles, edgesOf].flatMap((list) => list(draw({ tool: 'erase' }, [stroke], arena)));
    expect([left(line), left('B1')]).toEqual([['B1 acid'], ['wall west of B1']]);
  });
});

test('a belt follows its path, closes a loop, and turns when tapped', () => {
  const loop = draw({ tool: 'belt' }, ['A1 B1 B2 A2 A1']);
  expect(tiles(loop)).toEqual(['A1 belt east', 'B1 belt south', 'A2 belt north', 'B2 belt west']);
  expect(tiles(draw({ tool: 'belt' }, ['A1'], loop))[0]).toBe('A1 belt south');
});

describe('links', () => {
  test('a drag or two taps pair teleporters, and a drag from one widens its network', () => {
    expect(tiles(draw({ tool: 'teleporter' }, ['A1 E1', 'A2', 'E2', 'A1 A3']))).toEqual([
      'A1 teleporter A',
      'E1 teleporter A',
      'A2 teleporter B',
      'E2 teleporter B',
      'A3 teleporter A',
    ]);
  });

  test('a drag or two taps lead an entrance to its exit, which may be shared', () => {
    expect(tiles(draw({ tool: 'one-way-teleporter', team: 0 }, ['A1 E1', 'A2', 'E2', 'A3 E1']))).toEqual([
      'A1 red entrance 1',
      'E1 exit 1',
      'A2 red entrance 2',
      'E2 exit 2',
      'A3 red entrance 1',
    ]);
  });

  test('every tap before the field is a trigger, until one is tapped again', () => {
    expect(lasers(draw({ tool: 'laser' }, ['A1', 'A1', 'A3', 'C3 D3']))).toEqual([['A1 A3', 'C3 D3']]);
    expect(lasers(draw({ tool: 'laser' }, ['A1', 'A3', 'C3', 'C3']))).toEqual([['A1 A3', 'C3']]);
  });

  test.each([
    ['one-way-teleporter', 9, 'one-way teleporters'],
    ['teleporter', 26, 'lettered pairs of teleporters'],
    ['laser', 64, 'lasers'],
    ['mount', 64, 'mounts'],
    ['automatic-weapon', 64, 'automatic weapons'],
  ] as const)('one %s more than %i is refused, with the reason', (tool, most, things) => {
    const strokes = Array.from({ length: most + 1 }, (_, index) =>
      [1.5, 2.5].map((x) => ({ x: x + 3 * (index % 8), y: Math.floor(index / 8) + 0.5 })),
    );
    const full = draw({ tool }, strokes.slice(0, most), emptyArena({ width: 24, height: 9 }));
    expect(() => draw({ tool }, strokes.slice(most), full)).toThrow(`An arena holds at most ${most} ${things}.`);
  });

  test('a trigger takes the next drag for its field, which can be widened and given another trigger', () => {
    const arena = draw({ tool: 'laser' }, ['A1', 'C3 D3', 'D3 E3', 'C5 C3', 'A4 A5']);
    expect(lasers(arena)).toEqual([
      ['A1 C5', 'C3 D3 E3'],
      ['A4', 'A5'],
    ]);
    expect(lasers(draw({ tool: 'laser' }, ['C3 C5'], arena))[0]).toEqual(['A1 C5', 'C3 D3 E3 C4']);
  });
});

test('a mount faces its drag, turns when tapped, and keeps its firing square on the map', () => {
  const mount = (...strokes: string[]) => draw({ tool: 'mount' }, strokes).mounts;
  expect(mount('C3 C2')).toEqual([{ kind: 'defence-turret', body: at('C3'), firing: at('C4'), facing: 'north' }]);
  expect(mount('C3 C2', 'C3')).toMatchObject([{ firing: at('B3'), facing: 'east' }]);
  expect(mount('A3')).toMatchObject([{ firing: at('A2'), facing: 'south' }]);
});

describe('symmetry', () => {
  test('turns arrows, and gives the far half to the other team', () => {
    expect(tiles(draw({ tool: 'belt' }, ['B1'], blank, 'quarter-turn'))).toEqual([
      'B1 belt east',
      'E2 belt south',
      'A4 belt north',
      'D5 belt west',
    ]);
    expect(tiles(draw({ tool: 'spawn', team: 0 }, ['A1'], blank, 'both-mirrors'))).toEqual([
      'A1 red spawn',
      'E1 red spawn',
      'A5 blue spawn',
      'E5 blue spawn',
    ]);
  });

  test.each(['teleporter', 'one-way-teleporter', 'laser'] as const)('leaves no %s half made', (tool) => {
    for (const strokes of [['A2 B2'], tool === 'laser' ? ['A2', 'B2', 'B2'] : ['A2', 'B2']]) {
      const arena = draw({ tool }, strokes, draw({ tool: 'spawn' }, ['C3']), 'both-mirrors');
      expect(tiles(arena).length + lasers(arena).flat().length).toBe(9);
      expect(reviewArena(arena)).toEqual({ problems: [], warnings: [] });
    }
  });
});

describe('regions', () => {
  const lasered = draw({ tool: 'laser' }, ['A2 C2'], draw({ tool: 'crate' }, ['A1']));
  const arena = draw({ tool: 'window' }, [[{ x: 0.95, y: 0.5 }]], lasered);
  const region = regionBetween(arena, at('A1'), at('A2'));

  test('a move takes squares and edges, and keeps a laser whole', () => {
    const after = moved(arena, region, { x: 3, y: 3 });
    expect([tiles(after), edgesOf(after), lasers(after)]).toEqual([
      ['D4 crate'],
      ['window west of E4'],
      [['D5', 'B2 C2']],
    ]);
  });

  test('a paste leaves the original, and clearing takes it away', () => {
    const after = pasted(arena, { arena, region }, { x: 3, y: 3 });
    expect(tiles(after)).toEqual(['A1 crate', 'D4 crate']);
    expect(erased(after, { ...region, x: 3, y: 3 })).toEqual(arena);
  });

  test('growing and cropping again changes nothing', () => {
    const grown = resized(arena, { width: 9, height: 7 }, 'centre');
    expect(tiles(grown)).toEqual(['C2 crate']);
    expect(resized(grown, arena, 'centre')).toEqual(arena);
  });
});

test('overlays show sight, arcs and walking distance', () => {
  const arena = draw(
    { tool: 'automatic-weapon', automatic: 'flamer' },
    ['A3'],
    draw({ tool: 'spawn' }, ['A1', 'E5'], draw({ tool: 'rock' }, ['B1'])),
  );
  const figures = (overlay: 'sight' | 'arcs' | 'walking', cursor: string) => overlayOf(arena, overlay, at(cursor));
  expect(['C1', 'A5'].map((name) => figures('sight', 'A1').has(at(name)))).toEqual([false, true]);
  expect([...figures('arcs', 'A1').keys()].map((square) => squareName(arena, square))).toEqual([
    'B2',
    'C2',
    'B3',
    'C3',
    'D3',
    'B4',
    'C4',
  ]);
  expect(['A1', 'C3'].map((cursor) => figures('walking', cursor).get(at('E4')))).toEqual([7, 1]);
});

test('whatever is drawn can be saved and opened again', () => {
  const coordinate = fc.integer({ min: -10, max: 60 }).map((tenths) => tenths / 10);
  const gesture = fc.record({
    tool: fc.constantFrom(...TOOL_ORDER),
    team: fc.constantFrom(undefined, 0, 3),
    oneWay: fc.boolean(),
    symmetry: fc.constantFrom(...(Object.keys(SYMMETRIES) as Symmetry[])),
    path: fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1, maxLength: 3 }),
  });
  const saves = fc.property(fc.array(gesture, { maxLength: 30, size: 'max' }), (gestures) => {
    const arena = gestures.reduce((drawn, { path, symmetry, ...brush }) => {
      try {
        return draw(brush, [path], drawn, symmetry);
      } catch (error) {
        if (error instanceof InputError) return drawn;
        throw error;
      }
    }, blank);
    expect(readArena(writeArena(arena))).toEqual(arena);
  });
  fc.assert(saves, { seed: 7 });
});

test('a mark is painted by its name in any letter case, mirrored, moved with its squares, and erased', () => {
  const hill = draw({ tool: 'mark', mark: ' HILL ' }, ['B2'], draw({ tool: 'mark' }, ['A1'], blank, 'left-right'));
  expect(hill.marks).toEqual([{ name: 'hill', squares: ['A1', 'E1', 'B2'].map(at) }]);
  const shifted = moved(hill, regionBetween(hill, at('B2'), at('B2')), { x: 2, y: 2 });
  expect(shifted.marks?.[0]?.squares).toEqual(['A1', 'E1', 'C3'].map(at));
  expect(draw({ tool: 'erase' }, ['A1', 'E1', 'B2'], hill)).toStrictEqual(blank);
  expect(() => draw({ tool: 'mark', mark: '' }, ['A1'])).toThrow('Give the mark a name first');
});
