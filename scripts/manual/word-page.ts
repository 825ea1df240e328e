import { english, must, type GameDefinition } from '../../src/kernel/index.ts';
import { outlineOf, workshopOf, type Blank, type Kind, type Word } from '../../src/workshop/index.ts';
import { code, list } from './markdown.ts';

const HEADINGS: Readonly<Record<string, readonly Kind[]>> = {
  'clauses and options': ['clause', 'option'],
  'moments, for `when`': ['moment'],
  'threats, for `instead`': ['threat'],
  'dials, for `change` and `replace`': ['dial'],
  'deeds, for `forbid`': ['deed'],
  effects: ['effect'],
  conditions: ['condition'],
  numbers: ['number'],
};
const OTHERS = 'who, where and what';
const MOST_PICKS = 8;

/** What a blank takes, where its name and its place in the sentence leave that open. */
function takes(blank: Blank): string {
  const picks = blank.type === 'pick' ? Object.keys(blank.values) : [];
  const isShort = picks.length > 0 && picks.length <= MOST_PICKS;
  return `${blank.optional ? '?' : ''}${blank.many ? '[]' : ''}${isShort ? `=${picks.join('|')}` : ''}`;
}

function lineOf(word: Word): string {
  const outline = english(outlineOf(word, (name, blank) => code(name + takes(blank))));
  const gives = word.gives?.length ? `Gives ${word.gives.map(code).join(', ')}.` : '';
  return [`**${word.id}**: ${outline.replace(/\.?$/, '.')}`, english(word.about ?? ''), gives]
    .filter(Boolean)
    .join(' ');
}

function sectionsOf(owner: string, words: readonly Word[]): string[] {
  const headingOf = ({ kind }: Word): string =>
    Object.keys(HEADINGS).find((each) => HEADINGS[each]?.includes(kind)) ?? OTHERS;
  return [...Object.keys(HEADINGS), OTHERS].flatMap((heading) => {
    const under = words.filter((word) => headingOf(word) === heading);
    return under.length > 0 ? [`## ${owner}: ${heading}`, list(under.map(lineOf))] : [];
  });
}

export function wordPage(games: readonly GameDefinition[]): string[] {
  const dialects = games.map((game) => workshopOf(game).dialect);
  const isShared = ({ id, says }: Word): boolean => dialects.every(({ words }) => words.get(id)?.says === says);
  const wordsOf = (index: number): Word[] => [...must(dialects[index]).words.values()];
  return [
    '# The workshop’s words',
    'Every word of [the rule language](workshop.md), by its id, with its blanks in its sentence. A blank with `?` may be ' +
      'left out, and one with `[]` is a list. Words that both games have are shown as the first game says them.',
    ...sectionsOf('Both games', wordsOf(0).filter(isShared)),
    ...games.flatMap(({ title }, index) =>
      sectionsOf(
        title,
        wordsOf(index).filter((word) => !isShared(word)),
      ),
    ),
  ];
}
