// Brinelock, and what its house rules are written with. Every name here is a promise.
export * from '../games/brinelock/vocabulary.ts';
export { brinelockGame } from '../games/brinelock/index.ts';
