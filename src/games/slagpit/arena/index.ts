export * from './arena.ts';
export * from './features.ts';
export * from './grid.ts';
export * from './sight.ts';
