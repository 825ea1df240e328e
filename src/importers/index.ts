export { fileBeside, unpacked, type MapFile } from './bundle.ts';
export { importAmong, importMap, mapsAmong } from './import-map.ts';
export { IMPORT_LIMITS } from './limits.ts';
export type { Imported, ImportOptions, TilePicture } from './report.ts';
export { exportTiled, type TiledExport } from './tiled/export.ts';
