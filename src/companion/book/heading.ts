import * as z from 'zod/mini';
import { tidyName, type Schema } from '../../kernel/index.ts';
import type { BookHeading } from '../table/types.ts';

export const HEADING_LIMITS = { id: 40, title: 80, phase: 30, phases: 12 } as const;

const line = (most: number): Schema<string> =>
  z.string().check(
    z.maxLength(most),
    z.overwrite((text) => tidyName(text).replace(/\s+/g, ' ')),
  );

export const headingSchema: Schema<BookHeading> = z.object({
  id: z.string().check(z.maxLength(HEADING_LIMITS.id), z.regex(/^[\w-]+$/)),
  title: line(HEADING_LIMITS.title),
  game: line(HEADING_LIMITS.title),
  phases: z.array(line(HEADING_LIMITS.phase)).check(z.maxLength(HEADING_LIMITS.phases)),
});

export const isSamePhase = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Each phase once, as it was first written. */
export function distinctPhases(phases: readonly string[]): string[] {
  return phases.filter((phase, index) => phase && phases.findIndex((each) => isSamePhase(each, phase)) === index);
}
