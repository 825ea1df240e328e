import { describe, expect, test } from 'vitest';
import { workshop as brinelock } from '../../games/brinelock/workshop/index.ts';
import { workshop as slagpit } from '../../games/slagpit/workshop/index.ts';
import { english, InputError, Language, Rng } from '../../kernel/index.ts';
import { textOf, type DataRule, type GameWorkshop, type Path, type Term } from '../index.ts';
import { randomRule } from '../testing.ts';
import * as editing from './index.ts';
import type { Change, Edit, Slot } from './index.ts';

const { allSlots, applyEdit, emptyRule, finerOffers, idFor, layOut, offersFor, slotAt, slotIn, wrappings } = editing;
const RUNS = 6;
const language = new Language('en-GB');
const WORKSHOPS = Object.entries({ slagpit, brinelock }) as [string, unknown][] as [string, GameWorkshop][];

const workshop = slagpit as unknown as GameWorkshop;
const { dialect } = workshop;
const bench = { workshop, taken: ['blowback'] };
const ruleOf = (clauses: unknown[], more = {}) => workshop.check({ ...emptyRule(dialect), clauses, ...more }).rule!;
const edit = (rule: DataRule, path: Path, change: Change) => applyEdit(bench, rule, { ...change, path });
const put = (rule: DataRule, path: Path, filling: Extract<Change, { type: 'put' }>['filling']) =>
  edit(rule, path, { type: 'put', filling });

const heal = (amount: unknown = 2) => ({ word: 'heal', who: 'player', amount });
const when = (...then: unknown[]) => ({ word: 'when', moment: 'turn-ends', then });
const EFFECT = ['clauses', 0, 'then', 0];
const AMOUNT = [...EFFECT, 'amount'];

describe('an edit', () => {
  test('that takes a role away mends its uses, and says so', () => {
    const { rule, notes } = put(ruleOf([when(heal())]), ['clauses', 0, 'moment'], 'round-ends');
    expect(rule.clauses).toEqual([{ ...when({ ...heal(), who: 'everyone' }), moment: 'round-ends' }]);
    expect(notes.map(({ text }) => english(text))).toEqual([
      '“the fighter” no longer has a meaning there, so it is now “all fighters”.',
    ]);
  });

  test('keeps the blanks that fit the new word, and asks about the rest', () => {
    const { rule, guesses } = put(ruleOf([when(heal())]), EFFECT, 'change-player-count');
    expect(rule.clauses).toEqual([
      { word: 'player-counter', name: 'tokens', start: 0 },
      when({ word: 'change-player-count', how: 'raise', counter: 'tokens', of: 'player', amount: 2 }),
    ]);
    expect(guesses).toEqual([['clauses', 1, 'then', 0, 'how']]);
  });

  test('wraps a term, and unwraps it, with nothing lost', () => {
    const before = ruleOf([when(heal())]);
    const { rule } = edit(before, EFFECT, { type: 'wrap', word: 'chance', blank: 'then' });
    expect(rule.clauses).toEqual([when({ word: 'chance', least: 4, then: [heal()] })]);
    expect(edit(rule, EFFECT, { type: 'unwrap', blank: 'then' }).rule).toEqual(before);
  });

  test('turns a number into an option, whose uses follow its name and get its value back when it goes', () => {
    const before = ruleOf([when(heal(7))]);
    const { rule } = edit(before, AMOUNT, { type: 'make-option' });
    expect(rule.options).toEqual([{ word: 'number-option', name: 'Amount', value: 7, least: 0, most: 14 }]);
    const renamed = put(rule, ['options', 0, 'name'], 'Healing').rule;
    expect(renamed.clauses).toEqual([when(heal({ word: 'option', name: 'Healing' }))]);
    expect(edit(renamed, ['options', 0], { type: 'remove' }).rule).toEqual(before);
  });

  test('that removes a counter drops the effects on it', () => {
    const { rule } = put(ruleOf([when(heal())]), ['clauses', 0, 'then', 1], 'set-player-count');
    expect(edit(rule, ['clauses', 0], { type: 'remove' }).rule.clauses).toEqual([when(heal())]);
  });

  test('moves and copies, and gives a copied counter a name of its own', () => {
    const moved = edit(ruleOf([when(heal(1), heal(2))]), EFFECT, { type: 'move', by: 1 });
    expect([moved.rule.clauses, moved.at]).toEqual([[when(heal(2), heal(1))], ['clauses', 0, 'then', 1]]);
    const { rule } = edit(ruleOf([{ word: 'game-counter', name: 'tokens', start: 3 }]), ['clauses', 0], {
      type: 'copy',
    });
    expect(rule.clauses[1]).toEqual({ word: 'game-counter', name: 'tokens 2', start: 3 });
  });

  test('past a limit is refused in words', () => {
    const full = ruleOf([when(...Array(24).fill(heal()))]);
    expect(() => edit(full, EFFECT, { type: 'copy' })).toThrow('This list has 25 items, and the limit is 24.');
    expect(() => edit(full, AMOUNT, { type: 'remove' })).toThrow('The amount cannot be left out.');
  });
});

test.each([
  ['Hands of 6!', 'hands-of-6'],
  ['Crème brûlée’s turn', 'creme-brulees-turn'],
  ['3 lives', 'my-3-lives'],
  ['Blowback', 'my-blowback'],
  ['Constructor', 'my-constructor'],
  ['溶岩', expect.stringMatching(/^rule-[0-9a-f]{6}$/)],
  ['x'.repeat(36) + ' y', 'x'.repeat(36)],
])('the title %s gives an id', (title, id) => {
  expect(applyEdit(bench, emptyRule(dialect), { type: 'describe', details: { title } }).rule.id).toEqual(id);
  expect(idFor(title, bench.taken)).toEqual(id);
});

test('a search can reach a base number, a moment or the rule’s own counter in one step', () => {
  const finer = (rule: DataRule, path: Path) => {
    const slot = slotAt(dialect, rule, path);
    const offers = offersFor(slot, new Map()).flatMap((offer) => finerOffers(slot, offer));
    return offers.map(({ label }) => editing.plainly(editing.piecesOf(language, label)));
  };
  expect(finer(emptyRule(dialect), ['clauses', 0])).toEqual(
    expect.arrayContaining(['Damage dice of lava: value.', 'When a round ends, effect.']),
  );
  const counting = ruleOf([when(heal()), { word: 'game-counter', name: 'doom', start: 0 }]);
  expect(finer(counting, ['clauses', 0, 'if'])).toContain('the game’s doom count is comparison number');
});

test('a sentence is laid out in the order of its language', () => {
  const word = dialect.words.get('heal')!;
  const other = new Language('de', { [word.says]: 'um {amount} {who} heilen' });
  expect(layOut(other, word, heal() as Term)).toEqual(['um ', { gap: 'amount' }, ' ', { gap: 'who' }, ' heilen']);
});

test.each([
  [1, ['roll ', { gap: 'dice', shows: 'one die' }, ' now']],
  [2, ['roll ', { gap: 'dice' }, ' dice now']],
  ['round', ['roll as many dice as ', { gap: 'dice' }, ' now']],
])('a sentence with %s in it has the words for that', (dice, pieces) => {
  const says = 'roll {dice, select, 1 {one die} 2 {2 dice} other {as many dice as {dice}}} now';
  expect(layOut(language, { ...dialect.words.get('roll')!, says }, { word: 'roll', dice })).toEqual(pieces);
});

describe.each(WORKSHOPS)('in %s', (_game, workshop) => {
  const { dialect } = workshop;
  const bench = { workshop, taken: [] };
  const usage = editing.usageIn(workshop.gallery);

  test('every word shows each of its blanks in its own words', () => {
    const astray = [...dialect.words.values()].filter((word) => {
      const term = { ...Object.fromEntries(Object.keys(word.blanks).map((name) => [name, 1])), word: word.id };
      const pieces = layOut(language, { ...word, says: `${word.says}¶` }, term);
      return typeof pieces.at(-1) !== 'string';
    });
    expect(astray.map(({ id }) => id)).toEqual([]);
  });

  test('every kind of clause has a plain name, and can begin a rule', () => {
    const empty = emptyRule(dialect);
    for (const { id, change } of offersFor(slotAt(dialect, empty, ['clauses', 0]), usage)) {
      expect(dialect.words.get(id)!.called, id).toBeDefined();
      expect(applyEdit(bench, empty, { ...change, path: ['clauses', 0] }).rule.clauses.at(-1)!.word).toBe(id);
    }
  });

  function randomEdit(rule: DataRule, rng: Rng): Edit {
    const filled = allSlots(dialect, rule);
    const open = filled.flatMap((slot) =>
      Object.entries(editing.wordIn(slot)?.blanks ?? {})
        .map(([name]) => slotIn(slot, slot.filling as never, name, editing.slotsIn(slot, name).length))
        .filter(({ blank, count }) => blank.many || count === 0),
    );
    const slot: Slot = rng.pick([...filled, ...open, slotAt(dialect, rule, ['clauses', rule.clauses.length])]);
    const { blank, filling, path } = slot;
    const offers = offersFor(slot, usage);
    const kinds: Change[][] = [
      offers.map(({ change }) => change),
      offers.length > 0 && rng.int(4) === 0 ? finerOffers(slot, rng.pick(offers)).map(({ change }) => change) : [],
      wrappings(slot).map(({ change }) => change),
      editing.isRemovable(slot) ? [{ type: 'remove' }] : [],
      blank.many && filling !== undefined ? [{ type: 'copy' }, { type: 'move', by: 1 }] : [],
      blank.type === 'term' && typeof filling === 'number' ? [{ type: 'make-option' }] : [],
      blank.type === 'whole' || typeof filling === 'number' ? [{ type: 'put', filling: rng.int(12) - 2 }] : [],
      blank.type === 'text' ? [{ type: 'put', filling: rng.pick([' Two  words ', 'tokens', '{x}', 'ammo']) }] : [],
    ];
    const possible = kinds.filter((changes) => changes.length > 0);
    return possible.length > 0 ? { ...rng.pick(rng.pick(possible)), path } : randomEdit(rule, rng);
  }

  test('any run of edits leaves a rule that passes the checker, and few are refused', () => {
    const refusals: string[] = [];
    for (let seed = 0; seed < RUNS; seed++) {
      const rng = Rng.from(seed);
      let rule = seed % 2 === 0 ? emptyRule(dialect) : randomRule(dialect, rng, 'random');
      for (let step = 0; step < 30; step++) {
        try {
          const edited = applyEdit(bench, rule, randomEdit(rule, rng));
          rule = edited.rule;
          for (const path of edited.guesses) english(editing.contextOf(dialect, rule, path, edited.guesses)!);
          for (const { text } of edited.notes) english(text);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          refusals.push(error.message);
        }
        expect(workshop.check(JSON.parse(JSON.stringify(rule)))).toEqual({ rule, problems: [] });
        expect(english(textOf(dialect, rule))).not.toMatch(/undefined|NaN/);
      }
    }
    // A limit may refuse an edit, and so may a word. What merely does not fit must be mended.
    const misfit = /is missing|There is no|Nothing here|cannot be the|whole number|is a secret|not known yet/;
    expect(refusals.filter((why) => misfit.test(why))).toEqual([]);
    expect(refusals.length).toBeLessThan((RUNS * 30) / 6);
  });
});
