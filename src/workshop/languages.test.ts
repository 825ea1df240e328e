import { describe, expect, test } from 'vitest';
import { anyTable } from '../companion/any/index.ts';
import { Evening } from '../companion/table/testing.ts';
import { brinelockGame } from '../games/brinelock/index.ts';
import { textOfCard } from '../games/slagpit/content/card-text.ts';
import { workshop } from '../games/slagpit/workshop/index.ts';
import { under } from '../games/slagpit/workshop/trial.test-support.ts';
import { createSetup, hash, Language, Match, translated, translatedRule } from '../kernel/index.ts';
import { applyEdit, emptyRule, inLanguage, layOut, remixOf } from './editing/index.ts';
import { workshopOf } from './index.ts';

const { dialect, gallery } = workshop;
const spanish = new Language('es', {
  Fire: 'Disparar',
  fire: 'fuego',
  Heat: 'Calor',
  'My rule': 'Mi regla',
  'My action': 'Mi acción',
  '{title} remix': 'Variante de {title}',
  Frostbite: 'Congelación',
  'frost gun': 'arma de escarcha',
  frozen: 'congelado',
  'the fighter': 'quien lucha',
  'heal {who} by {amount}': 'curar {amount} a {who}',
  'wound {who} by {amount}': 'herir por {amount} a {who}',
  'When it lands, {then}.': 'Al impactar, {then}.',
  'rule “{title}”': 'regla «{title}»',
  'The {what} is missing.': 'Falta: {what}.',
  effect: 'efecto',
});

const ruleOf = (game: string, clauses: object[], more = {}) => ({
  ...emptyRule(dialect),
  ...{ game, id: 'ours', title: 'Fire', clauses, ...more },
});
const action = (...then: object[]) => ({ word: 'action', name: 'Fire', cost: 0, then });
const WOUND = { word: 'wound', who: 'player', amount: 9 };
const frostbite = gallery.find(({ id }) => id === 'frostbite')!;

describe('a rule’s own words', () => {
  test('are in the reader’s language in its text, its previews and the log', () => {
    const rule = ruleOf('slagpit', [action(WOUND)]);
    expect(translatedRule(workshop.compile(rule), spanish).text).toContain('herir por 9 a quien lucha.');
    const bout = under(rule);
    expect(JSON.stringify(translated(bout.view(0), spanish).decisions)).toContain('Herir por 9 a Ada.');
    const log = bout.choose({ type: 'ours:0' }).events.map((event) => translated(event, spanish).text);
    expect(log.join(' ')).toContain('regla «Fire»');
  });

  test('have the builder’s blanks in the translation’s order', () => {
    const pieces = layOut(spanish, dialect.words.get('heal')!, { word: 'heal', who: 'player', amount: 2 });
    expect(pieces).toEqual(['curar ', { gap: 'amount' }, ' a ', { gap: 'who' }]);
  });

  test('have problems that can be worded, beside their English', () => {
    const [{ text, message }] = workshop.check(ruleOf('slagpit', [action()])).problems;
    expect([spanish.word(text), message]).toEqual(['Falta: efecto.', 'The effect is missing.']);
  });
});

describe('what an author typed stays, though a catalogue has the same English', () => {
  test('in a rule’s title, credit, options and tokens', () => {
    const options = [{ word: 'number-option', name: 'Fire', value: 1, least: 0, most: 2 }];
    const data = ruleOf('slagpit', [{ word: 'status', name: 'Heat', colour: 'red' }], { options, credit: 'Fire' });
    expect(translatedRule(workshop.compile(data), spanish)).toMatchObject({
      title: 'Fire',
      credit: 'Fire',
      options: { fire: { label: 'Fire' } },
      print: { tokens: [{ title: 'Heat' }] },
    });
  });

  test('on an action and in an announcement', () => {
    const bout = under(ruleOf('slagpit', [action({ word: 'say', text: 'Fire' })]));
    const [{ offers }] = translated(bout.view(0), spanish).decisions;
    expect(offers.find(({ choice }) => choice.type === 'ours:0')!.preview.label).toBe('Fire');
    const { events } = bout.choose({ type: 'ours:0' });
    expect(
      translated(
        events.find(({ type }) => type === 'announced')!,
        spanish,
      ).text,
    ).toBe('Fire');
  });

  test('on an item', () => {
    const item = { word: 'new-keepsake', name: 'Fire', weight: 'light', copies: 0, deck: 'red' };
    const gift = { word: 'give', who: 'everyone', card: { word: 'named-card', name: 'Fire' } };
    const clauses = [
      { ...item, colour: 'red', icon: 'flame' },
      { word: 'when', moment: 'game-starts', then: [gift] },
    ];
    const own = [ruleOf('brinelock', clauses)];
    const match = Match.start(brinelockGame, createSetup(brinelockGame, { rules: ['ours'], own, seed: 1 }));
    const { messages, ...view } = translated(match.view(0), spanish);
    expect(JSON.stringify(view)).toContain('"title":"Fire"');
    expect(JSON.stringify(view)).not.toMatch(/Disparar|fuego|Calor/);
  });

  test('at a table', () => {
    const own = [
      ruleOf('table', [
        { word: 'game-counter', name: 'Heat', start: 0 },
        { word: 'button', name: 'Fire', then: [{ word: 'set-game-count', counter: 'Heat', amount: 2 }] },
      ]),
    ];
    const evening = new Evening(anyTable, { rules: ['ours'], own }).press('Fire');
    const shown = [evening.match.view(0), ...evening.match.log(0).flatMap(({ events }) => events)].map((each) => ({
      ...translated(each, spanish),
      messages: {},
    }));
    expect(JSON.stringify(shown)).toContain('"label":"Fire"');
    expect(JSON.stringify(shown)).not.toMatch(/Disparar|fuego|Calor/);
  });
});

describe('a rule of the gallery', () => {
  test('has its title, names and cards translated, even as a copy from a link', () => {
    const copy = structuredClone(frostbite);
    const { title, text } = translatedRule(workshop.compile(copy), spanish);
    expect(title).toBe('Congelación');
    expect(text).toMatch(/“arma de escarcha”.*“congelado”/);
    const card = under(copy).view(0).world.weapons['frostbite:0'];
    expect(spanish.word(textOfCard(card))).toMatch(/Al impactar, .*“congelado”/);
  });

  test('is its author’s once it is changed', () => {
    const { title, text } = translatedRule(workshop.compile({ ...frostbite, credit: 'Ada' }), spanish);
    expect([title, text]).toEqual(['Frostbite', expect.stringContaining('“frost gun”')]);
  });

  test('is left as it was, and so is the state, by being read in another language', () => {
    const bout = under(frostbite);
    const before = hash([bout.game.state, frostbite]);
    translated(bout.view(0), spanish);
    inLanguage(dialect, workshop.check(frostbite).rule!, spanish);
    expect(hash([bout.game.state, frostbite])).toBe(before);
  });

  test('is remixed in its author’s language, with each name’s uses', () => {
    const remix = remixOf(inLanguage(dialect, frostbite, spanish), [], spanish);
    expect(remix.title).toBe('Variante de Congelación');
    expect(workshop.compile(remix).text).toContain('make the victim “congelado”');
  });

  test('is remixed in English where two of its names would become one', () => {
    const muddled = new Language('es', { 'frost gun': 'hielo', frozen: 'hielo' });
    expect(inLanguage(dialect, frostbite, muddled)).toBe(frostbite);
  });

  test('keeps in English only a name that would be too long', () => {
    const wordy = new Language('es', { 'frost gun': 'arma que dispara ráfagas de escarcha', frozen: 'congelado' });
    const { text } = workshop.compile(inLanguage(dialect, frostbite, wordy));
    expect(text).toContain('frost gun');
    expect(text).toContain('“congelado”');
  });

  test('keeps all its names through a remix, in either game', () => {
    const marked = { caption: (english: string) => `¡${english}` };
    for (const each of [workshop, workshopOf(brinelockGame)]) {
      for (const rule of each.gallery) expect(inLanguage(each.dialect, rule, marked).title).toBe(`¡${rule.title}`);
    }
  });
});

test('a new rule starts in its author’s language', () => {
  const edit = { type: 'put', path: ['clauses', 0], filling: { word: 'action' } } as const;
  const { rule } = applyEdit({ workshop, taken: [], language: spanish }, emptyRule(dialect, spanish), edit);
  expect(rule).toMatchObject({ id: 'mi-regla', title: 'Mi regla', clauses: [{ name: 'Mi acción' }] });
});
