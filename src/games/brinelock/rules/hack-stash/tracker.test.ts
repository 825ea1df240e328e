import { expect, test } from 'vitest';
import { settleHack } from '../deep-hack/tracker.ts';
import { ANA, BEN, CY, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const table = (): Evening => new Evening(survivalTable, { mode: 'semi-co-op', rules: ['hack-stash'] });
const hack = (evening: Evening): Evening =>
  evening.press('Hack a terminal', { terminal: 0 }).tap(settleHack({ success: true }));

function withStash(): { evening: Evening; terminal: number } {
  const evening = hack(table().press('Add a terminal that was found', { room: 'Lab' }));
  const terminal = evening.row('terminals', 'Lab terminal').id;
  return { evening: evening.press('Name a room', { terminal, decks: ['red', 'green'] }), terminal };
}

test('the reward waits for another room, and takes two decks', () => {
  const evening = hack(table());
  expect(evening.reminders).toEqual([]);
  expect(evening.press('Add a terminal that was found').reminders).toEqual(['Ana has earned a stash.']);
  const [hacked, other] = evening.rows('terminals').map(({ id }) => id);
  expect(() => evening.press('Name a room', { terminal: hacked!, decks: ['red', 'green'] })).toThrow(/another room/);
  expect(() => evening.press('Name a room', { terminal: other!, decks: ['red'] })).toThrow(/two item decks/);
});

test('a second hacker joins without adding cards, and the first to take them ends it', () => {
  const { evening, terminal } = withStash();
  hack(evening.as(BEN)).press('Name a room', { terminal, decks: ['red', 'yellow'] });
  expect(evening.row('terminals', 'Lab terminal').notes).toContain('Stash (red, green) for Ana or Ben');
  expect(evening.as(CY).pressOn('terminals', 'Lab terminal', 'Take the stash').verdict).toMatch(/may not/);
  evening.as(BEN).pressOn('terminals', 'Lab terminal', 'Take the stash').accept();
  expect(evening.row('terminals', 'Lab terminal').notes).toEqual(['Not hacked']);
});

test('nobody names a room where they already have the right', () => {
  const { evening, terminal } = withStash();
  expect(() => hack(evening).press('Name a room', { terminal, decks: ['red', 'green'] })).toThrow(/already/);
});

test('of two who hack one terminal at once, only the first takes the token and earns a stash', () => {
  const evening = table().press('Add a terminal that was found', { room: 'Lab' });
  evening.pressOn('terminals', 'Lab terminal', 'Hack').as(BEN).pressOn('terminals', 'Lab terminal', 'Hack');
  for (const seat of [ANA, BEN]) evening.as(seat).tap(settleHack({ success: true }));
  expect(evening.log.at(-1)).toBe('Ben is too late: Ana has taken the hack token.');
  expect(evening.row('terminals', 'Lab terminal').notes).toEqual(['Hacked by Ana']);
  expect(evening.rows('rewards').map(({ notes }) => notes[0])).toEqual([expect.stringMatching(/^Ana/)]);
});
