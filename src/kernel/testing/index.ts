export * from './conformance.ts';
export * from './random-setup.ts';
export * from './stage.ts';
