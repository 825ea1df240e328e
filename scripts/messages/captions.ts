// Finds the fixed English that the games hold as data, and that is shown through `term` or as a caption.
import { games } from '../../src/catalog/index.ts';
import { withTables } from '../../src/catalog/tables.ts';
import type { TableTypes } from '../../src/companion/index.ts';
import { FACES } from '../../src/games/brinelock/base/dice.ts';
import { brinelockGame } from '../../src/games/brinelock/index.ts';
import { AUTOMATIC_KINDS, DIRECTIONS, TEAM_COLOURS, TEAMS } from '../../src/games/slagpit/arena/index.ts';
import { ARENAS } from '../../src/games/slagpit/arenas/index.ts';
import { MINE } from '../../src/games/slagpit/base/board/hazards.ts';
import { keyCards } from '../../src/games/slagpit/content/cards.ts';
import {
  CAPTION_KEYS,
  createSetup,
  Edition,
  Game,
  isMessage,
  term,
  TUNINGS,
  valueInWords,
} from '../../src/kernel/index.ts';
import type { GameDefinition, HasMessages, Option, RuleInfo, Text } from '../../src/kernel/index.ts';
import { tableCaptions } from './tables.ts';
import { workshopTexts } from './words.ts';

export interface Caption {
  readonly english: string;
  /** The folder that it is from. */
  readonly file: string;
  readonly note?: string;
}

/** What a rule holds for the engine, and not to be read. */
const UNREAD = ['code', 'data', 'remix', 'moves', 'messages'];

function captionsIn(value: unknown, keys: readonly string[], worded: readonly string[] = [], path = ''): string[] {
  if (typeof value === 'string') {
    const key = path.split('.').findLast((part) => !/^\d+$/.test(part)) ?? '';
    return keys.includes(key) && !worded.includes(path) ? [term(value).msgid] : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  if (isMessage(value)) return patternsOf(value);
  const messages = Object.entries((value as HasMessages).messages ?? {});
  const known = [...worded, ...messages.map(([at]) => `${path}.${at}`)];
  return [
    ...messages.flatMap(([, message]) => patternsOf(message)),
    ...Object.entries(value).flatMap(([key, part]) =>
      UNREAD.includes(key) ? [] : captionsIn(part, keys, known, `${path}.${key}`),
    ),
  ];
}

/** A message, and the terms that it is given. */
export function patternsOf(text: unknown): string[] {
  if (Array.isArray(text)) return text.flatMap(patternsOf);
  return isMessage(text) ? [text.msgid, ...Object.values(text.params ?? {}).flatMap(patternsOf)] : [];
}

const valuesOf = (option: Option): Text[] => ('values' in option ? option.values.map(valueInWords) : []);

function ofRule(rule: RuleInfo): string[] {
  const atTable = Object.values(rule.table?.options ?? {}).flatMap((each) =>
    Object.values((each && each.values) || {}),
  );
  const values = [...Object.values(rule.options).flatMap(valuesOf), ...atTable.map(valueInWords)];
  return [...captionsIn(rule, CAPTION_KEYS), ...patternsOf(values)];
}

/** Content is not worded as it leaves the engine, so its names are looked up too. Slagpit words its card texts. */
const CONTENT_KEYS = [...CAPTION_KEYS, 'name'];

function contentsOf(game: GameDefinition): unknown[] {
  return game.modes.flatMap(({ id: mode, seats: { min, max } }) =>
    TUNINGS.flatMap((tuning) =>
      Array.from({ length: max - min + 1 }, (_, more) => min + more).flatMap((count) => {
        const seats = Array<'human'>(count).fill('human');
        try {
          return [createSetup(game, { mode, seats, seed: 0, settings: game.numbers ? { tuning } : {} }).content];
        } catch {
          // The usual arena may not hold so many.
          return [];
        }
      }),
    ),
  );
}

/** Each of Brinelock's items, its house rules' too, as its card names it and as a sentence does. */
function diveItems(): string[] {
  const { derived } = Game.start(new Edition(brinelockGame, createSetup(brinelockGame, { seed: 0 })), 0);
  return [...derived.items.values()].flatMap(({ title }) => [title, title.toLowerCase()]);
}

export async function gameCaptions(): Promise<Caption[]> {
  const registry = withTables(games);
  const from = (file: string, found: readonly string[]): Caption[] => found.map((english) => ({ english, file }));
  const found = from('src/games/slagpit/arenas/', captionsIn(ARENAS, CONTENT_KEYS));
  found.push(...from('src/games/brinelock/content/', [...diveItems(), ...FACES]));
  const keys = Object.values(keyCards(TEAMS)).map(({ name }) => name);
  found.push(...from('src/games/slagpit/base/', [...DIRECTIONS, ...AUTOMATIC_KINDS, ...TEAM_COLOURS, ...keys, MINE]));
  for (const id of registry.ids) {
    const game = await registry.load(id);
    const folder = games.ids.includes(id) ? `src/games/${id}/` : 'src/companion/';
    const { title, modes, numbers, rules, workshop } = game;
    if (game.carryOver) found.push(...from(folder, tableCaptions(game as unknown as GameDefinition<TableTypes>)));
    found.push(
      ...from(folder, captionsIn({ title, modes, numbers }, CAPTION_KEYS)),
      ...from(`${folder}content/`, captionsIn(contentsOf(game), id === 'slagpit' ? ['name'] : CONTENT_KEYS)),
      ...rules.flatMap((rule) => from(`${folder}rules/${rule.id}/`, ofRule(rule))),
      ...workshopTexts(game).map((text) => ({ ...text, file: `${folder}workshop/` })),
      ...from(`${folder}workshop/`, workshop?.gallery.flatMap((data) => ofRule(workshop.compile(data))) ?? []),
    );
  }
  return found;
}
