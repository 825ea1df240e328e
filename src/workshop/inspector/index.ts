export * from './inspector.ts';
export type { Notebook, Occasion } from './notebook.ts';
export { canAct } from './outline.ts';
export { Survey } from './survey.ts';
