import { InputError, msg } from '../kernel/index.ts';

const MB = 2 ** 20;

/** Past any of these a file is refused before the work, or the memory, is spent. */
export const IMPORT_LIMITS = {
  /** A whole file, with the picture that a Universal VTT file carries. */
  bytes: 128 * MB,
  /** A file without that picture; also all the tilesets and templates of a map together. */
  textBytes: 16 * MB,
  depth: 64,
  /** XML elements, or JSON lists and objects. */
  elements: 500_000,
  /** Cells in all tile layers together, painted or not: 16 MB once inflated. */
  cells: 4 * MB,
  /** Each is inflated by itself, which takes time however small it is. */
  chunks: 20_000,
  /** Also the most tilesets. */
  layers: 256,
  /** Different tiles, counted in each layer that uses them. */
  tiles: 20_000,
  /** Squares under objects, counted for each object. */
  'covered squares': 500_000,
  objects: 20_000,
  /** Corners of all the walls and shapes in a file. */
  points: 200_000,
  companions: 64,
  /** Files picked together, or in one zip archive. Together they are held to `bytes`. */
  files: 500,
} as const;

type Counted = 'cells' | 'chunks' | 'layers' | 'tiles' | 'objects' | 'points' | 'covered squares';

/** Keeps count of one of the things that are limited, and throws `InputError` once there are too many. */
export function budget(what: Counted): (count: number) => void {
  let used = 0;
  return (count) => {
    used += count;
    if (used <= IMPORT_LIMITS[what]) return;
    throw tooMany(what, IMPORT_LIMITS[what]);
  };
}

export function tooMany(things: Counted | 'tilesets', most: number): InputError {
  return new InputError(
    msg(
      'The map has more than {most} {things, select, cells {cells} chunks {chunks} layers {layers} tiles {tiles} ' +
        'objects {objects} points {points} tilesets {tilesets} other {covered squares}}.',
      { most, things },
    ),
  );
}
