export * from './inspector.ts';
export type { Notebook, Occasion } from './notebook.ts';
export { canAct, worthTelling } from './outline.ts';
export { Survey, type Verdict } from './survey.ts';
