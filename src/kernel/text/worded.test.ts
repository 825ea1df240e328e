import fc from 'fast-check';
import { expect, test } from 'vitest';
import { english, Language } from './language.ts';
import { capitalised, listed, msg, term } from './message.ts';
import { translated, worded } from './worded.ts';

const WOUNDS = '{name} takes {count, plural, one {# wound} other {# wounds}} from {source}.';
const hurt = (count) => msg(WOUNDS, { name: 'Ola', count, source: term('lava') });

const polish = new Language('pl', {
  [WOUNDS]: '{source}: {name} otrzymuje {count, plural, one {# ranę} few {# rany} other {# ran}}.',
  lava: 'lawa',
  '{items}': '{items}',
});

test('a message is worded with the plurals and terms of each language', () => {
  expect([1, 2].map((count) => english(hurt(count)))).toEqual([
    'Ola takes 1 wound from lava.',
    'Ola takes 2 wounds from lava.',
  ]);
  expect([2, 5].map((count) => polish.word(capitalised(hurt(count))))).toEqual([
    'Lawa: Ola otrzymuje 2 rany.',
    'Lawa: Ola otrzymuje 5 ran.',
  ]);
});

test('a message that a catalogue lacks keeps its English plurals', () => {
  expect(polish.word(msg('{n, plural, one {# die} few {?} other {# dice}}', { n: 2 }))).toBe('2 dice');
});

test('lists are joined as each language joins them', () => {
  const joins = ['and', 'or', 'commas', 'spaces'] as const;
  expect(joins.map((join) => english(listed(['A', 'B', 'C'], join)))).toEqual([
    'A, B and C',
    'A, B or C',
    'A, B, C',
    'A B C',
  ]);
  expect(polish.word(listed(['A', term('lava')]))).toBe('A i lawa');
});

test('a case takes an id with a hyphen, and a flag', () => {
  const text = '{mode, select, semi_co_op {Alone} other {Together}}{loud, select, true {!} other {.}}';
  expect(english(msg(text, { mode: 'semi-co-op', loud: true }))).toBe('Alone!');
  expect(english(msg(text, { mode: 'solo', loud: false }))).toBe('Together.');
});

test('whatever people type stays as typed, as a parameter and as a term', () => {
  const typed = fc.string({ unit: fc.constantFrom(...`{}'#<>/\\u0, |a`) });
  fc.assert(
    fc.property(typed, (name) => {
      expect(english(msg('{name}.', { name }))).toBe(`${name}.`);
      expect(english(term(name))).toBe(name);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a message that cannot be worded is quoted in the error', () => {
  expect(() => english(msg('{name} wins'))).toThrow(/"\{name\} wins" cannot be worded.*"name"/);
});

test.each(['{imię} wygrywa.', '{name wygrywa.', '{name, date} wygrywa.'])(
  'the faulty translation “%s” gives way to its English, and spares what is round it',
  (translation) => {
    const faulty = new Language('pl', { '{name} wins.': translation, 'News: {news}': 'Wieści: {news}' });
    const news = msg('{name} wins.', { name: 'Ola' });
    expect(faulty.word(msg('News: {news}', { news }))).toBe('Wieści: Ola wins.');
    expect(faulty.parts('{name} wins.', { name: 'Ola' })).toEqual(['Ola wins.']);
  },
);

test('worded data holds plain English, and can be worded again from its JSON', () => {
  const shared = { hand: [1, 2] };
  const shown = worded({ shared, offers: [{ label: 'As typed' }, { label: hurt(2) }] });
  expect(shown).toEqual({
    shared,
    offers: [{ label: 'As typed' }, { label: 'Ola takes 2 wounds from lava.' }],
    messages: { 'offers.1.label': hurt(2) },
  });
  expect(shown.shared).toBe(shared);
  expect(translated(JSON.parse(JSON.stringify(shown)), polish).offers).toEqual([
    { label: 'As typed' },
    { label: 'lawa: Ola otrzymuje 2 rany.' },
  ]);
});

test('a fixed caption is translated with no message, and a player’s name never is', () => {
  const view = { seats: [{ name: 'lava' }], cards: [{ title: 'lava', text: 'Not {in} the catalogue.' }] };
  expect(translated(view, polish)).toEqual({ ...view, cards: [{ title: 'lawa', text: 'Not {in} the catalogue.' }] });
});

test('what was stored without messages, or with a faulty one, stays in English', () => {
  const event = { type: 'wound', text: 'Ola takes 2 wounds from lava.' };
  expect(translated(event, polish)).toEqual(event);
  expect(translated({ ...event, messages: { text: msg('{oops') } }, polish).text).toBe(event.text);
});
