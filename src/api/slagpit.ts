// What a house rule for Slagpit is written with, and the game to add it to.
export { slagpitGame } from '../games/slagpit/index.ts';
export * from '../games/slagpit/vocabulary.ts';
