export { bookOfSplit, rulesOf } from './rules.ts';
export { joinedUp, readText, splitAt, splitText, TEXT_LIMITS, type Section, type Split } from './sections.ts';
