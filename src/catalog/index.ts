import { Registry } from '../kernel/index.ts';

/** The games that ship with Overrule. */
export const games: Registry = new Registry({});
