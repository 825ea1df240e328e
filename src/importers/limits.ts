const MB = 2 ** 20;

/** Past any of these a file is refused before the work, or the memory, is spent. */
export const IMPORT_LIMITS = {
  /** A whole file, with the picture that a Universal VTT file carries. */
  bytes: 128 * MB,
  /** A file without that picture; also all the tilesets and templates of a map together. */
  textBytes: 16 * MB,
  depth: 64,
  xmlElements: 500_000,
  /** Cells in all tile layers together, painted or not: 16 MB once inflated. */
  cells: 4 * MB,
  /** Also the most tilesets. */
  layers: 256,
  /** No more fit into 64 × 64 squares. */
  tilesInLayer: 4096,
  objects: 20_000,
  /** Corners of all the walls and shapes in a file. */
  points: 200_000,
  companions: 64,
} as const;
