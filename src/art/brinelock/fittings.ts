import type { RoomKind } from '../../games/brinelock/types.ts';
import { PALETTE } from './palette.ts';

/** A colour and a path, which is stroked if it has a width and filled if not. */
type Shape = readonly [colour: string, path: string, width?: number];

interface Fittings {
  wall: string;
  light: string;
  shapes: readonly Shape[];
}

const { amber, brass, brood, foam, green, pale, red, rust, shadow, slime, steel, teal, water } = PALETTE;

const box = (x: number, y: number, width: number, height: number): string => `M${x} ${y}h${width}v${height}h${-width}z`;
const disc = (x: number, y: number, r: number, ry = r): string =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0z`;
const each = (places: number[], draw: (place: number) => string): string => places.map(draw).join('');

const BLUE = { wall: '#173642', light: teal };
const WARM = { wall: '#3a3128', light: amber };
const CLEAN = { wall: '#24474a', light: foam };
const RUSTY = { wall: '#3b2724', light: amber };

export const FITTINGS: Record<RoomKind, Fittings> = {
  'moon-pool': {
    ...BLUE,
    shapes: [
      [steel, 'M48 90V34l14-10h56l14 10v56M48 48l22-24M132 48l-22-24', 4],
      [pale, 'M90 24v24m0 0q-6 3-4 8t8 0', 2],
      [water, disc(90, 84, 38, 8)],
      [teal, 'M66 83q6-3 12 0t12 0t12 0t12 0', 1.5],
      [brass, 'M52 90V74h16M128 90V74h-16', 2],
    ],
  },
  bunkroom: {
    ...WARM,
    shapes: [
      [steel, 'M44 90V32M104 90V32M44 54h60M44 82h60', 3],
      [pale, box(47, 46, 54, 6) + box(47, 74, 54, 6)],
      [rust, box(64, 44, 38, 9) + 'M60 81v-7q14-8 24-2h18v9z'],
      [foam, disc(54, 45, 6, 3) + disc(54, 73, 6, 3)],
      [brass, disc(126, 48, 13)],
      [water, disc(126, 48, 9.5)],
    ],
  },
  'winch-house': {
    ...RUSTY,
    shapes: [
      [pale, 'M113 62V0', 2],
      [steel, 'M58 90l22-32h20l22 32z' + box(122, 70, 22, 20)],
      [rust, disc(90, 58, 25)],
      [shadow, disc(90, 58, 18)],
      [rust, 'M70 58h40M90 38v40M76 44l28 28M104 44 76 72', 3],
      [brass, disc(90, 58, 5) + disc(42, 52, 4)],
      [pale, 'M50 90l-7-35', 2.5],
    ],
  },
  'pump-room': {
    ...BLUE,
    shapes: [
      [steel, 'M0 76h52M128 76h52M66 50V36h48v14', 8],
      [rust, each([50, 98], (x) => `M${x} 90V58a16 12 0 0 1 32 0v32z`)],
      [shadow, 'M50 80h32M98 80h32', 2],
      [foam, disc(66, 64, 7) + disc(114, 64, 7)],
      [shadow, 'M66 64l4-4M114 64l-5-2', 1.5],
      [red, disc(90, 36, 8) + 'M82 36h16M90 28v16', 2],
    ],
  },
  'sonar-shack': {
    ...BLUE,
    shapes: [
      [steel, box(62, 28, 56, 48) + box(42, 72, 96, 18) + box(122, 52, 16, 18) + box(42, 46, 16, 24)],
      ['#05262a', disc(90, 51, 20)],
      ['#13756f', 'M90 51V31a20 20 0 0 1 17 10z'],
      [teal, disc(90, 51, 20) + disc(90, 51, 11) + 'M90 51l17-10M45 58l3-6 3 10 4-6', 1],
      [brood, disc(79, 59, 2)],
      [amber, each([54, 64, 74, 116, 126], (x) => disc(x, 81, 1.8))],
    ],
  },
  'radio-room': {
    ...WARM,
    shapes: [
      [steel, box(48, 44, 54, 28) + box(106, 30, 28, 42)],
      [rust, 'M42 74h98M48 74v16M134 74v16', 4],
      [amber, box(53, 49, 44, 8)],
      [shadow, 'M82 49v8M111 37h18M111 42h18M111 47h18M111 52h18', 1.5],
      [pale, each([59, 75, 91], (x) => disc(x, 65, 3.5)) + disc(120, 63, 5)],
      [pale, 'M58 44V30M52 27a8 8 0 0 1 12 0', 1.5],
    ],
  },
  armory: {
    ...RUSTY,
    shapes: [
      [shadow, box(44, 28, 60, 52)],
      [pale, each([54, 68, 82, 96], (x) => `M${x} 74V34m-3 5 3-6 3 6`), 1.8],
      [rust, each([51, 65, 79, 93], (x) => box(x, 56, 6, 20))],
      [steel, box(108, 72, 34, 18) + box(113, 55, 24, 16)],
      [brass, each([116, 122, 128, 134], (x) => `M${x} 78v7`) + 'M119 63h12', 2.5],
    ],
  },
  'crafting-room': {
    ...WARM,
    shapes: [
      [shadow, box(46, 28, 56, 28)],
      [pale, 'M56 34v17m-4-17h8M70 38v13m-3-18v4h6v-4M84 34l3 17M95 34l-3 17', 2],
      [rust, 'M42 70h98M48 70v20M134 70v20M48 82h86', 4],
      [steel, 'M112 68v-4h12V46h-12V34h20v34z' + box(56, 60, 20, 8)],
      [amber, 'M116 48v8m-4 4-4-2m12 2 2-3', 1.5],
    ],
  },
  'emergency-room': {
    ...CLEAN,
    shapes: [
      [foam, box(46, 66, 66, 7) + disc(56, 63, 8, 3.5) + box(68, 28, 24, 24)],
      [green, box(77, 32, 6, 16) + box(72, 37, 16, 6) + box(72, 63, 40, 11)],
      [pale, 'M54 74l48 14M102 74 54 88M128 90V34h-8v4', 2],
      [red, box(116, 38, 8, 13)],
    ],
  },
  surgery: {
    ...CLEAN,
    shapes: [
      [pale, 'M120 0v22l-28 6', 3],
      ['#47757a', 'M76 40h28l14 28H62z'],
      [foam, 'M74 40a16 13 0 0 1 32 0z' + box(54, 66, 72, 6)],
      [steel, 'M84 72h12v14l12 4H72l12-4z'],
      [shadow, box(126, 40, 24, 18)],
      [green, 'M128 50h5l3-6 3 11 3-5h6', 1.2],
    ],
  },
  laboratory: {
    ...CLEAN,
    shapes: [
      [steel, box(42, 72, 62, 18) + box(110, 28, 28, 7) + box(110, 80, 28, 10)],
      ['#1f8f86', box(112, 35, 24, 45)],
      [shadow, 'M124 44q8 6 0 13t1 15', 5],
      [foam, 'M54 70h16M66 70q5-12-4-15m2-8-7 13', 3],
      [slime, 'M83 52h4v8l6 11H77l6-11z'],
      [brood, box(96, 58, 4, 13)],
    ],
  },
  showers: {
    ...CLEAN,
    shapes: [
      [
        '#37666b',
        each([40, 52, 64, 76], (y) => `M40 ${y}h100`) + each([52, 71, 90, 109, 128], (x) => `M${x} 30v60`),
        1,
      ],
      [pale, 'M0 26h118v8M62 26v8M90 26v8', 3],
      [foam, each([62, 90, 118], (x) => `M${x - 8} 40a8 7 0 0 1 16 0z`)],
      [teal, each([62, 90, 118], (x) => `M${x} 45v9m0 6v12m-5-27-2 14m12-14 2 12m1 7 1 12m-16-10-1 12`), 1],
    ],
  },
  'algae-tanks': {
    wall: '#1d3a26',
    light: slime,
    shapes: [
      ['#3f7d2c', each([46, 78, 110], (x) => box(x, 34, 24, 48))],
      [slime, each([53, 63, 86, 95, 117, 127], (x) => `M${x} 82q-5-9 0-17t0-${12 + (x % 11)}`), 2],
      [steel, each([44, 76, 108], (x) => box(x, 28, 28, 7) + box(x, 81, 28, 9))],
    ],
  },
  stores: {
    ...WARM,
    shapes: [
      [steel, 'M44 90V28M104 90V28M44 48h60M44 69h60', 3],
      [rust, box(49, 33, 18, 13) + box(80, 54, 20, 13) + box(50, 74, 24, 16) + box(110, 62, 30, 28)],
      [brass, box(72, 37, 12, 9) + box(50, 57, 10, 10) + box(64, 57, 10, 10) + box(115, 46, 18, 15)],
      [shadow, 'M113 65l24 22M137 65l-24 22', 2],
    ],
  },
  'dive-locker': {
    ...BLUE,
    shapes: [
      [steel, each([44, 66, 88], (x) => box(x, 28, 20, 62))],
      [shadow, box(68, 31, 16, 56) + each([48, 92], (x) => box(x, 35, 12, 2) + box(x, 40, 12, 2))],
      [brass, disc(76, 42, 7) + each([115, 128], (x) => `M${x} 90V60a5 6 0 0 1 10 0v30z`)],
      [rust, 'M70 50h12l1 32h-5l-2-16-2 16h-5z'],
      [pale, 'M120 54v-5h13v5M114 70h25', 2],
    ],
  },
  'spawning-ground': {
    wall: '#2d1528',
    light: brood,
    shapes: [
      ['#5c2447', 'M30 0q20 30 6 52t8 40M62 0q-10 20 2 36M118 0q12 18 0 40M150 0q-20 34-4 56t-10 36', 6],
      ['#8c3560', disc(62, 78, 12, 15) + disc(90, 70, 15, 21) + disc(119, 79, 12, 14) + disc(64, 40, 5, 7)],
      [brood, disc(62, 78, 4, 6) + disc(90, 68, 6, 9) + disc(119, 79, 4, 5)],
      ['#5c2447', 'M30 90q20-10 40-3t40-1t40 4z'],
    ],
  },
};
