import * as z from 'zod/mini';
import { equal, msg, setupRequestSchema } from '../../../kernel/index.ts';
import type { PairLink } from '../../../lab/watch-link.ts';
import { t } from '../../app/language.ts';
import { linesOf } from '../../play/log.tsx';
import { loadReel, type Reel } from '../../replay/reel.ts';
import { readLinked } from '../question.ts';

/** A choice and the questions that house rules put after it count as one step of a pair. */
const MOST_ENTRIES_IN_A_STEP = 4;

const step = z.int().check(z.nonnegative());
const name = z.string().check(z.maxLength(1000));
const side = z.object({ name, request: setupRequestSchema, parts: step });
const linkSchema: z.ZodMiniType<PairLink> = z.object({ title: name, off: side, on: side, uses: z.array(step) });

export interface Side {
  readonly name: string;
  readonly reel: Reel;
  /** The lines of its log, for each of its steps. */
  readonly story: readonly (readonly string[])[];
  /** Its own step, less that of the game with the rule. */
  readonly offset: number;
}

/** Steps are those of the game that has the rule. */
export interface LoadedPair {
  readonly title: string;
  readonly off: Side;
  readonly on: Side;
  /** The first step at which the two tell different stories. */
  readonly parting: number;
  readonly uses: readonly number[];
  readonly last: number;
}

/** What has just happened in one game of a pair. If the other tells another story, this begins where they differ. */
export function toldAt(step: number, own: Side, other: Side): string {
  const [lines, others] = [linesAt(own, step), linesAt(other, step)];
  const alike = lines.findIndex((line, index) => line !== others[index]);
  if (alike > 0) return `… ${lines.slice(alike).join(' ')}`;
  if (alike < 0 && lines.length > 0 && lines.length < others.length)
    return `… ${lines.at(-1)} ${t('Nothing follows.')}`;
  return lines.join(' ');
}

const linesAt = ({ story, offset }: Side, step: number): readonly string[] => story[step + offset] ?? [];

/** Has bots play both games of the pair in a link. */
export async function loadPair(game: string, query: URLSearchParams, signal: AbortSignal): Promise<LoadedPair> {
  const link = readLinked(query, msg('The pair of games in this link'), linkSchema);
  const load = async ({ name, request, parts }: PairLink['on']): Promise<Side> => {
    const reel = await loadReel({ game, request }, signal);
    const story = (await reel.recording.log('all')).map((entry) => linesOf([entry]).map(({ text }) => text));
    return { name, reel, story, offset: parts - link.on.parts };
  };
  const [off, on] = await Promise.all([load(link.off), load(link.on)]);
  const next = Array.from({ length: MOST_ENTRIES_IN_A_STEP }, (_, index) => link.on.parts + 1 + index);
  return {
    title: link.title,
    off,
    on,
    parting: next.find((step) => !equal(linesAt(on, step), linesAt(off, step))) ?? link.on.parts + 1,
    uses: [...new Set(link.uses.map((decision) => decision + 1))],
    last: Math.max(on.reel.last, off.reel.last - off.offset),
  };
}
