import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { stubStorage } from '../../../test/storage.ts';
import { emptyArena, MAX_NAME, readArena } from '../../games/slagpit/arena/index.ts';
import { lastOpen, namedApart, originOf, shelve, shelved } from './shelf.ts';

afterEach(() => vi.unstubAllGlobals());

const named = (name: string) => ({ ...emptyArena({ width: 3, height: 3 }), name });

test('an arena that version 1 kept is listed, and is the one that opens', () => {
  stubStorage(JSON.parse(readFileSync('test/fixtures/shelf/v1.json', 'utf8')));
  const kept = {
    id: 'mjl3k0xs-a1b2c3',
    arena: readArena(readFileSync('test/fixtures/map/v1.arena.json', 'utf8')),
    changed: parseInt('mjl3k0xs', 36),
  };
  expect(shelved()).toEqual([kept]);
  expect(lastOpen()).toEqual(kept);
});

test('copies are numbered, within the longest name', () => {
  stubStorage();
  const long = 'x'.repeat(MAX_NAME);
  ['Pit', 'Pit', 'Pit (2)', long, long].forEach((name, at) =>
    shelve({ id: `${at}`, arena: namedApart(named(name)) }, at),
  );
  expect(shelved().map(({ arena }) => arena.name)).toEqual([`${long.slice(4)} (2)`, long, 'Pit (3)', 'Pit (2)', 'Pit']);
});

test('an edit dates an arena, and is found from the old copy, but opening it does not date it', () => {
  stubStorage();
  shelve({ id: 'a', arena: named('Old') }, 1);
  const origin = originOf(shelved(), named('Old'))?.id;
  shelve({ id: 'a', arena: named('New') }, 2);
  shelve({ id: 'a', arena: named('New') }, 3);
  expect(originOf(shelved(), named('Old'), origin)).toEqual({ id: 'a', arena: named('New'), changed: 2 });
});
