import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyArena } from './arbitrary.test-support.ts';
import { checkArena, drawArena, mainArea, reviewArena, routesFor, walkingDistances } from './index.ts';
import type { ArenaExtras, Mode, Problem } from './index.ts';

/** An arena of one row. */
function strip(row: string, extras?: ArenaExtras) {
  const frame = `+${'---+'.repeat((row.length - 1) / 4)}`;
  return drawArena([frame, row, frame], extras);
}
const said = (problems: readonly Problem[]) => problems.map(({ message }) => message);
const check = (row: string, mode: Mode, extras?: ArenaExtras) => said(checkArena(strip(row, extras), { mode }));
const warnings = (row: string, extras?: ArenaExtras) => said(reviewArena(strip(row, extras)).warnings);

describe('playability', () => {
  test('each mode needs its pieces', () => {
    expect(check('| .   . |', 'free-for-all')).toEqual(['There is no spawn.']);
    expect(check('| S   S |', 'domination')).toEqual(['Domination needs a control point.']);
    expect(check('| S   Fr  Fr|', 'capture-the-flag')).toEqual([
      'Capture the flag needs one red flag base, and there are 2.',
      'Capture the flag needs one blue flag base, and there is none.',
    ]);
  });

  test.each(['| S | .   S |', '| S : .   S |', '| S ! .   S |', '| S   X   S |', '| S   B   S |', '| S r .   S |'])(
    'the spawns of %s are apart',
    (row) => {
      expect(checkArena(strip(row), { mode: 'free-for-all' })).toMatchObject([
        { message: 'A fighter from the spawn at A1 can never meet one from the spawn at C1.', squares: [0, 2] },
      ]);
    },
  );

  test.each(['| S > . < S |', '| S  ~~~  S |', '| S   T | T   S |', '| S  I1b| O1  S |'])(
    'the spawns of %s meet',
    (row) => expect(check(row, 'free-for-all')).toEqual([]),
  );

  test('a door or an entrance of one team bars the other from an objective', () => {
    const barred = (square: string) => [
      `A blue fighter from the spawn at A1 cannot reach the control point at ${square}.`,
    ];
    expect(check('| Sb  Sr  . r P |', 'domination')).toEqual(barred('D1'));
    expect(check('| Sb  Sr I1r| O1  P |', 'domination')).toEqual(barred('E1'));
    expect(check('| Srr P b Sb|', 'domination')).toEqual([]);
  });

  test('a weapon needs floor under it, and a trigger may not lie in its field', () => {
    const problems = check('| S   .   X |', 'teams', {
      mounts: [{ kind: 'beam-laser', body: 'A1', firing: 'C1', facing: 'east' }],
      lasers: [{ triggers: 'B1', field: 'A1 B1' }],
    });
    expect(problems).toEqual(
      expect.arrayContaining([
        'The beam laser at A1 must stand on floor, not on spawn.',
        'Nobody can stand on the firing square at C1.',
        'The laser trigger at B1 lies in its own field.',
      ]),
    );
  });
});

describe('a review warns of', () => {
  test('teleporters with no partner', () => {
    expect(warnings('| S   Ta  I1  O2|')).toEqual([
      'The teleporter A at B1 has no partner.',
      'The entrance 1 at C1 has no exit.',
      'The exit 2 at D1 has no entrance.',
    ]);
  });

  test('places that nobody reaches', () => {
    expect(warnings('| S   S | C   . |')).toEqual(['Nobody can walk to C1 and D1.']);
  });

  test('a trap, but not of a spawn room that one leaves for good', () => {
    expect(warnings('| S > .   .   . > C |')).toEqual(['There is no way back out of E1.']);
  });

  test('half a laser', () => {
    expect(warnings('| S   . |', { lasers: [{ triggers: 'B1', field: '' }] })).toEqual([
      'The laser trigger at B1 has no field.',
    ]);
  });

  test('a switch that the arena cannot do without', () => {
    expect(warnings('| S   I1| O1  S   . |')).toEqual([
      expect.stringMatching(/^With one way teleporters switched off, the arena cannot be played\. A fighter from/),
    ]);
  });
});

test('a teleport is one move, within its own network', () => {
  expect(walkingDistances(routesFor(strip('| S   Ta| Tb| Ta  . |')), [0])).toEqual([0, 1, Infinity, 2, 3]);
});

test('the main area is as large as any set of squares that all reach each other', () => {
  const largest = fc.property(anyArena, (arena) => {
    const [routes, all] = [routesFor(arena), [...arena.squares.keys()]];
    const walks = all.map((square) => walkingDistances(routes, [square]));
    const sizes = all.map((a) => all.filter((b) => walks[a]![b]! + walks[b]![a]! < Infinity).length);
    expect(mainArea(routes, all)).toHaveLength(Math.max(...sizes));
  });
  fc.assert(largest, { seed: 2 });
});
