// Finds the English of the workshop's words, and tells a translator what goes in their blanks.
import { english, term, type GameDefinition } from '../../src/kernel/index.ts';
import { termsIn, workshopOf } from '../../src/workshop/index.ts';
import type { Blank, DataRule, Dialect, Kind, Word } from '../../src/workshop/index.ts';

export interface Noted {
  readonly english: string;
  readonly note: string;
}

const KINDS: Readonly<Record<Kind, string>> = {
  clause: 'whole sentence',
  option: 'whole sentence',
  result: 'whole sentence',
  piece: 'whole sentence',
  effect: 'effect (a command)',
  condition: 'condition (follows "if")',
  moment: 'moment (follows "When")',
  threat: 'moment (follows "When")',
  dial: 'number that a rule changes',
  deed: 'deed (follows "forbid")',
  target: 'target (follows "choose")',
  limit: 'how often',
  number: 'number',
  player: 'person',
  players: 'people',
  place: 'place',
  places: 'places',
  intruder: 'intruder',
  intruders: 'intruders',
  card: 'card',
  cards: 'cards',
};

const MOST_QUOTED = 3;

function holdsOf(blank: Blank): string {
  if (blank.type === 'whole') return 'digits';
  if (blank.type === 'text') return 'typed text';
  if (blank.type === 'term')
    return blank.kind === 'number' ? 'digits or a phrase' : KINDS[blank.kind].replace(/ \(.*/, '');
  const quoted = Object.values(blank.values).map((value) => `"${english(value)}"`);
  const some = quoted.length > MOST_QUOTED ? [...quoted.slice(0, MOST_QUOTED), '…'] : quoted;
  return [...(blank.declared ? ['typed name'] : []), ...some].join('/');
}

function noteOn({ kind, says, blanks, params }: Word): string {
  const holds = Object.entries(blanks)
    .filter(([name]) => new RegExp(`\\{${name}[,}]`).test(says))
    .map(([name, blank]) => `${name}: ${holdsOf(blank)}`);
  const fixed = Object.keys(params ?? {}).map((name) => `${name}: a bare noun`);
  return [`Rule phrase: ${KINDS[kind]}`, ...holds, ...fixed].join('; ');
}

const typed = (text: string, note: string, most: number): Noted => ({
  english: term(text).msgid,
  note: `${note}, at most ${most} characters`,
});

function ofWord(word: Word): Noted[] {
  const initials = Object.values(word.blanks).flatMap((blank) =>
    blank.type === 'text' && typeof blank.initial === 'string'
      ? [typed(blank.initial, `Starting ${english(blank.label)} in a new rule`, blank.max)]
      : [],
  );
  return [{ english: word.says, note: noteOn(word) }, ...initials];
}

function ofExample({ words }: Dialect, { title, options = [], clauses }: DataRule): Noted[] {
  const texts = termsIn([...options, ...clauses]).flatMap((each) =>
    Object.entries(words.get(each.word)?.blanks ?? {}).flatMap(([name, blank]) => {
      const text = each[name];
      return blank.type === 'text' && typeof text === 'string'
        ? [typed(text, `A ${english(blank.label)} in the rule "${title}"`, blank.max)]
        : [];
    }),
  );
  return [{ english: term(title).msgid, note: '' }, ...texts];
}

/** What a game's words say, and the names and texts in its gallery and its rules' remixes. */
export function workshopTexts(game: GameDefinition): Noted[] {
  if (!game.workshop) return [];
  const { dialect, gallery } = workshopOf(game);
  const examples = [...gallery, ...game.rules.flatMap(({ remix }) => remix ?? [])] as DataRule[];
  return [...[...dialect.words.values()].flatMap(ofWord), ...examples.flatMap((rule) => ofExample(dialect, rule))];
}
