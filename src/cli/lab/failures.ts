import { join } from 'node:path';
import { botStream, playRecorded } from '../../bots/play.ts';
import { hash, Match, writeSave, type GameDefinition } from '../../kernel/index.ts';
import type { Failure } from '../../lab/study.ts';
import { MOST_DECISIONS } from '../../lab/trial.ts';
import { writeOutput } from '../files.ts';

const MOST_SAVED = 10;

/** Saves games that threw, each as it stood just before. Returns a line about each. */
export async function saveFailures(
  definition: GameDefinition,
  failures: readonly Failure[],
  folder: string,
): Promise<string[]> {
  const lines: string[] = [];
  for (const { setup, seed, error } of failures.slice(0, MOST_SAVED)) {
    const match = playUntilItThrows(() => Match.start(definition, { ...setup, seed }));
    const path = join(folder, `overrule-error-${hash([setup, seed]).slice(0, 8)}.json`);
    if (match) await writeOutput(path, writeSave(match.record));
    lines.push(
      `The game with the seed ${seed} threw: ${error} ${match ? `It is saved as ${path}.` : 'It never began.'}`,
    );
  }
  return lines;
}

function playUntilItThrows(start: () => Match): Match | undefined {
  let match: Match | undefined;
  try {
    match = start();
    playRecorded(match, botStream(match.setup.seed), MOST_DECISIONS);
  } catch {
    // This is the error that is being reported, and the match is as it was before it.
  }
  return match;
}
