// Records how some hundreds of seeded games go. A test fails when one of them goes differently.
import { writeFile } from 'node:fs/promises';
import { games } from '../src/catalog/index.ts';
import { playthroughsOf } from './playthroughs/plan.ts';
import { recordingOf } from './playthroughs/play.ts';

for (const id of games.ids) {
  const lines = playthroughsOf(await games.load(id)).map((playthrough) => `${JSON.stringify(playthrough)}\n`);
  await writeFile(recordingOf(id), lines.join(''));
}
