export * from './inspector.ts';
export { canAct, isCard, isInert, worthTelling, type Spot } from './outline.ts';
export { Survey, type Verdict } from './survey.ts';
