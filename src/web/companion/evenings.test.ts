import { expect, test } from 'vitest';
import stored from '../../../test/fixtures/table/v1-evenings.json' with { type: 'json' };
import { arenaTable } from '../../companion/arena/testing.ts';
import { giveThumb, recordResult, type Tracker } from '../../companion/index.ts';
import { BEN, Evening } from '../../companion/table/testing.ts';
import { tableWorkshop } from '../../companion/workshop/index.ts';
import { changesSince, eveningOf, pastOf, readLoose } from './evenings.ts';

const rule = (id: string, text: string) => ({
  format: 'overrule-rule',
  version: 1,
  game: 'table',
  id,
  title: id,
  clauses: [{ word: 'note', text }],
});

function sitDown(texts: Record<string, string>, past?: unknown) {
  const own = Object.entries(texts).map(([id, text]) => rule(id, text));
  const evening = new Evening(arenaTable, { rules: Object.keys(texts), own, settings: { past } });
  return { evening, trackers: own.map((data) => tableWorkshop.compile(data)) as Tracker[] };
}

test('the next table knows which rules are new, changed or dropped, and their thumbs so far', () => {
  const { evening, trackers } = sitDown({ same: 'A', edited: 'B', dropped: 'C' });
  expect(eveningOf(evening.match.view(0), trackers)).toBeUndefined();
  evening.tap(recordResult({ at: 7, winners: [BEN] })).tap(giveThumb({ rule: 'same', thumb: 'up' }));
  const kept = eveningOf(evening.match.view(0), trackers)!;
  expect(kept).toMatchObject({ at: 7, players: ['Ana', 'Ben', 'Cy'], winners: ['Ben'] });

  const past = pastOf([kept, { ...kept, id: 'earlier', at: 3 }], trackers);
  expect(past).toMatchObject({ at: 7, rules: { same: { up: 2, down: 0 }, edited: { up: 0 } } });
  const next = sitDown({ same: 'A', edited: 'B, twice', fresh: 'D' }, past);
  const changes = changesSince(next.evening.view, next.trackers).map(({ id, kind }) => [id, kind]);
  expect(Object.fromEntries(changes)).toEqual({ edited: 'changed', fresh: 'new', dropped: 'dropped' });
});

test('evenings stored by version 1 are read, and damaged ones count as none', () => {
  expect(pastOf(readLoose(stored.state).tables['arena-table']!, [])?.rules).toMatchObject({
    cliffs: { up: 2, down: 0 },
  });
  expect(readLoose({ tables: { table: [7] } })).toEqual({ tables: {} });
});
