export type { DiveEvents } from './base/event-types.ts';
export type * from './base/shapes.ts';
export type { Brinelock, Dive } from './base/kit.ts';
export type * from './base/view-types.ts';
export type * from './base/world.ts';
export type * from './content/schema.ts';
