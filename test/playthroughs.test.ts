import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { play, recordingOf } from '../scripts/playthroughs/play.ts';
import { games } from '../src/catalog/index.ts';

describe.each(games.ids)('%s plays as recorded; if it is meant not to, run "npm run playthroughs"', async (id) => {
  const definition = await games.load(id);
  const exists = (rule) => definition.rules.some((each) => each.id === rule);
  const lines = readFileSync(recordingOf(id), 'utf8').trim().split('\n');

  for (const { name, request, course } of lines.map((line) => JSON.parse(line))) {
    test.runIf(request.rules.every(exists))(name, () => {
      expect(play(definition, request).course).toEqual(course);
    });
  }
});
