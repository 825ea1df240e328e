// Words all that the engine shows in the pseudo-language, and looks for the English that is left. Then it words
// the same messages, with the values that they really had, in each real language.
import { describe, expect, test } from 'vitest';
import { extractMessages } from '../scripts/messages/extract.ts';
import { think } from '../src/bots/play.ts';
import { randomBot } from '../src/bots/random.ts';
import { games } from '../src/catalog/index.ts';
import { LANGUAGES, loadLanguage } from '../src/catalog/languages.ts';
import { withTables } from '../src/catalog/tables.ts';
import { ARENAS } from '../src/games/slagpit/arenas/index.ts';
import { textOfCard, textOfPerk } from '../src/games/slagpit/content/card-text.ts';
import { CAPTION_KEYS, createSetup, describeRule, infoOf, Language, Match, Rng } from '../src/kernel/index.ts';
import { english, readOptions, translated, translatedRule } from '../src/kernel/index.ts';
import { printKit } from '../src/print/index.ts';
import { chosenNumbers, chosenRule, KIT_INFO, KITS } from '../src/print/request.ts';
import { workshopOf } from '../src/workshop/index.ts';
import { readPdf } from './pdf.ts';
import { hasEnglish, inPseudo, PSEUDO_CODE, pseudoCatalogue } from './pseudo-language.ts';

const DECISIONS = 150;
const VIEW_EVERY = 5;
const NAMES = ['Ия', 'Лев', 'Ян', 'Зоя', 'Ада', 'Ева', 'Юля', 'Рем'];

const registry = withTables(games);

/** Each message that the tests below have worded, once for each mix of the types of its values. */
const met = new Map();

class Noting extends Language {
  word(text) {
    if (text.params) met.set([text.msgid, ...Object.values(text.params).map((value) => typeof value)].join(), text);
    return super.word(text);
  }
}

const language = new Noting(PSEUDO_CODE, pseudoCatalogue((await extractMessages()).keys()));

/** These hold nothing to read: ids, the values of options, a tap's arguments, and a puzzle, whose words have lists. */
const UNREAD = ['messages', 'id', 'key', 'options', 'tap', 'then', 'grid', 'corner', 'word', 'words'];
/** A screen words these from their figures, so they have a test of their own. */
const SLAGPIT_CARDS = ['weapons', 'gear', 'perks'];
/** A screen looks these up itself. */
const LOOKED_UP = ['name', 'faceNames'];
const ID = /^[a-z][\w:./-]*$|^#[\da-f]+$/;

/** Each English text in some data, with its key. */
function englishIn(value, key = '') {
  if (typeof value === 'string') {
    const text = LOOKED_UP.includes(key) ? language.caption(value) : value;
    const mayBeId = !CAPTION_KEYS.includes(key) && !LOOKED_UP.includes(key);
    return hasEnglish(text) && !(mayBeId && ID.test(text)) ? [`${key}: ${text}`] : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  const isList = Array.isArray(value) || key === 'faceNames';
  return Object.entries(value).flatMap(([name, part]) =>
    [...UNREAD, ...SLAGPIT_CARDS].includes(name) ? [] : englishIn(part, isList ? key : name),
  );
}

test('the pseudo-language changes every word, and keeps blanks, cases and tags', () => {
  expect(inPseudo('<b>{name}</b> has {count, plural, one {# die} other {# dice}}.')).toBe(
    '<b>{name}</b> ĥááš {count, plural, one {# ďííéé} other {# ďííçéé}}.',
  );
  const view = { id: 'rivet-gun', title: 'Not in any catalogue', offers: [{ label: 'ĥááš two' }, { label: 'ĥááš' }] };
  expect(englishIn(translated(view, language))).toEqual(['title: Not in any catalogue', 'label: ĥááš two']);
});

describe.each(registry.ids)('%s', async (id) => {
  const definition = await registry.load(id);

  test.each(definition.modes)('has no English in a view or an event of $id', ({ id: mode, seats }) => {
    const people = NAMES.slice(0, seats.default).map((name) => ({ name, player: 'human' }));
    const found = new Set();
    const read = (shown) => englishIn(translated(shown, language)).forEach((text) => found.add(text));
    const match = Match.start(definition, createSetup(definition, { mode, seats: people, rules: 'all', seed: 0 }));
    const rng = Rng.from(mode);
    for (let made = 0; made < DECISIONS && !match.game.outcome; made++) {
      const [decision] = match.game.decisions;
      if (made % VIEW_EVERY === 0) read(match.view(decision.seat));
      // The heuristic gets far, and the random bot tries what it would not.
      const choice = think(match.game, decision, rng, rng.int(3) === 0 ? randomBot : undefined);
      match.submit({ type: 'choose', seat: decision.seat, decision: decision.id, choice });
    }
    read(match.view('all'));
    const events = match.log('all').flatMap((entry) => entry.events);
    events.forEach(read);
    expect(events.length).toBeGreaterThan(0);
    expect([...found]).toEqual([]);
  });

  test('has no English in a rule’s description, in any mode or with any option', () => {
    const valuesOf = (option) => (typeof option.default === 'boolean' ? [true, false] : (option.values ?? []));
    const descriptions = definition.rules.flatMap((rule) => [
      ...definition.modes.map((mode) => describeRule(rule, {}, mode.id)),
      ...Object.entries(rule.options).flatMap(([name, option]) =>
        valuesOf(option).map((value) =>
          describeRule(rule, { [name]: Array.isArray(option.default) ? [value] : value }),
        ),
      ),
    ]);
    const found = descriptions.flatMap((rule) => {
      const { title, text, rulings, credit, options } = translatedRule(rule, language);
      return [title, text, credit, ...rulings, ...Object.values(options).map(({ label }) => label)].filter(hasEnglish);
    });
    expect([...new Set(found)]).toEqual([]);
  });
});

test('Slagpit’s cards and perks have no English', async () => {
  const slagpit = await games.load('slagpit');
  const { world } = Match.start(slagpit, createSetup(slagpit, { rules: 'all', seed: 0 })).view('all');
  const cards = Object.values({ ...world.weapons, ...world.gear });
  const texts = [...cards.map(textOfCard), ...Object.keys(world.perks).map((perk) => textOfPerk(world, perk))];
  const words = [...cards.map(({ name }) => language.caption(name)), ...texts.map((text) => language.word(text))];
  expect(cards.length).toBeGreaterThan(0);
  expect(words.filter(hasEnglish)).toEqual([]);
});

test.each(games.ids)('the gallery of %s has no English', async (id) => {
  const workshop = workshopOf(await games.load(id));
  const rules = workshop.gallery.map((rule) => translatedRule(workshop.compile(rule), language));
  expect(rules.length).toBeGreaterThan(0);
  expect(rules.flatMap(({ title, text }) => [title, text]).filter(hasEnglish)).toEqual([]);
});

/** The words of a puzzle, and its grid. */
const PUZZLE = /^[^a-z\u00c0-\u1eff]*$/;

test.each(KITS)('the printed %s has no English', async (kit) => {
  const { game } = KIT_INFO[kit];
  const definitions = await Promise.all((game ? [game] : games.ids).map((id) => games.load(id)));
  const rules = definitions.flatMap((definition) => [
    ...chosenNumbers(definition, { [Object.keys(definition.numbers)[0]]: 1 }, language),
    ...definition.rules.map((rule) => chosenRule(infoOf(rule), readOptions(rule))),
  ]);
  const sheet = { paper: 'a4', lowInk: false, backOffset: { x: 0, y: 0 }, square: 25 };
  const { pdf } = await printKit({
    ...sheet,
    kit,
    rules,
    names: NAMES,
    code: '7',
    arena: ARENAS['tap-hole'],
    language,
  });
  const lines = (await readPdf(pdf)).flatMap(({ items }) => items.map(({ text }) => text));
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter((line) => !PUZZLE.test(line) && hasEnglish(line))).toEqual([]);
});

const DEBRIS = /NaN|undefined|\[object|[{}]/;

test.each(LANGUAGES.slice(1))('all of that can be worded in %s', async (code) => {
  const faults = [];
  const { catalogue } = await loadLanguage(code);
  const real = new Language(code, catalogue, (msgid, cause) => faults.push(`${msgid}: ${cause}`));
  for (const message of met.values()) {
    const words = real.word(message);
    if (DEBRIS.test(words) && !DEBRIS.test(english(message))) faults.push(`${message.msgid}: ${words}`);
  }
  expect(met.size).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
