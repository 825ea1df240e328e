export { importMap, type MapFile } from './import-map.ts';
export { IMPORT_LIMITS } from './limits.ts';
export type { Imported, ImportOptions, Unmapped } from './report.ts';
export { exportTiled, type TiledExport } from './tiled/export.ts';
