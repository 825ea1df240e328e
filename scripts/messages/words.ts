// Finds the English of the workshop's words, and tells a translator what goes in their blanks.
import { capitalised, english, isMessage, term, type GameDefinition, type Text } from '../../src/kernel/index.ts';
import { outlineOf, termsIn, workshopOf } from '../../src/workshop/index.ts';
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
const LONGEST_QUOTED = 90;

function holdsOf(blank: Blank): string {
  if (blank.type === 'whole') return 'digits';
  if (blank.type === 'text') return 'typed text';
  if (blank.type === 'term')
    return blank.kind === 'number' ? 'digits or a phrase' : KINDS[blank.kind].replace(/ \(.*/, '');
  const quoted = Object.values(blank.values).map((value) => `"${english(value)}"`);
  const some = quoted.length > MOST_QUOTED ? [...quoted.slice(0, MOST_QUOTED), '…'] : quoted;
  return [...(blank.declared ? ['typed name'] : []), ...some].join('/');
}

function noteOn({ kind, says, blanks }: Word): string {
  const holds = Object.entries(blanks)
    .filter(([name]) => new RegExp(`\\{${name}[,}]`).test(says))
    .map(([name, blank]) => `${name}: ${holdsOf(blank)}`);
  const counts = [...says.matchAll(/\{(\w+)IsPlain,/g)].map(
    ([, name]) => `{${name}, plural} works where ${name}IsPlain`,
  );
  return [`Rule phrase: ${KINDS[kind]}`, ...holds, ...counts].join('; ');
}

const typed = (text: string, note: string, most: number): Noted => ({
  english: term(text).msgid,
  note: `${note}, at most ${most} characters`,
});

/** Words that are put into a phrase as they stand. */
function fillers(text: Text, note: string): Noted[] {
  if (!isMessage(text)) return [];
  const inner = Object.values(text.params ?? {}).filter(isMessage);
  return [{ english: text.msgid, note }, ...inner.flatMap((each) => fillers(each, ''))];
}

function ofBlank(blank: Blank, name: string, word: Word): Noted[] {
  const where = `{${name}} in "${english(outlineOf(word, (each, { optional }) => (optional && each !== name ? undefined : `{${each}}`)))}"`;
  const values = blank.type === 'pick' ? Object.values(blank.values) : [];
  const note = blank.isLook ? `A ${english(blank.label)}` : where.length > LONGEST_QUOTED ? '' : `Fills ${where}`;
  return [
    ...fillers(blank.label, 'The name of a blank in the rule builder'),
    ...values.flatMap((value) => fillers(value, note)),
  ];
}

function ofWord(word: Word): Noted[] {
  const initials = Object.values(word.blanks).flatMap((blank) =>
    blank.type === 'text' && typeof blank.initial === 'string'
      ? [typed(blank.initial, `Starting ${english(blank.label)} in a new rule`, blank.max)]
      : [],
  );
  const blanks = Object.entries(word.blanks).flatMap(([name, blank]) => ofBlank(blank, name, word));
  return [{ english: word.says, note: noteOn(word) }, ...initials, ...blanks];
}

function ofExample({ words }: Dialect, { title, options = [], clauses }: DataRule): Noted[] {
  const texts = termsIn([...options, ...clauses]).flatMap((each) =>
    Object.entries(words.get(each.word)?.blanks ?? {}).flatMap(([name, blank]) => {
      const text = each[name];
      if (blank.type !== 'text' || typeof text !== 'string') return [];
      // A sentence has an item's name in lower case, and a printed card has a capital.
      const forms = ['item', 'card'].includes(blank.declares ?? '')
        ? [text, text.toLowerCase(), capitalised(text)]
        : [text];
      return forms.map((form) => typed(form, `A ${english(blank.label)} in the rule "${title}"`, blank.max));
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
