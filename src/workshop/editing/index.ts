export * from './drafts.ts';
export * from './edits.ts';
export * from './layout.ts';
export type { Note } from './mend.ts';
export * from './offers.ts';
export * from './slots.ts';
export * from './sketch.ts';
