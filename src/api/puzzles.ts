// The word search and the deduction puzzle, for a house rule that sets one. Every name here is a promise.
export * from '../puzzles/vocabulary.ts';
