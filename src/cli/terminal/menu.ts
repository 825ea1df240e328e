import { equal, msg, quote, type Choice, type DecisionView, type Language } from '../../kernel/index.ts';
import { inLine, type Screen } from './screen.ts';

/** A kind of choice with more than this many is folded into one line. */
const MOST_LISTED = 8;

const HELP = msg(
  'Type a number, or some words of a choice. Enter alone takes the default (*). Also: undo, concede, quit.',
);

interface Item {
  readonly choice: Choice;
  readonly label: string;
  readonly text: string;
}

function itemsOf({ offers, default: fallback }: DecisionView, screen: Screen, language: Language): Item[] {
  return offers.map((offer, index) => {
    const mark = equal(offer.choice, fallback) ? '*' : ' ';
    const details = inLine(language, screen.details(offer.preview));
    const text = `${String(index + 1).padStart(4)}${mark} ${offer.preview.label}${details && ` (${details})`}`;
    return { choice: offer.choice, label: offer.preview.label, text };
  });
}

export function menuText(decision: DecisionView, screen: Screen, language: Language): string {
  const items = itemsOf(decision, screen, language);
  const kinds = [...new Set(items.map(({ choice }) => choice.type))].map((type) => {
    const group = items.filter(({ choice }) => choice.type === type);
    if (group.length <= MOST_LISTED) return group.map(({ text }) => text).join('\n');
    const params = { count: group.length, type, example: quote(group[0]?.label ?? '') };
    return `      ${language.word(msg('{count, plural, other {# choices}} such as {example}. Type "{type}" to list them.', params))}`;
  });
  const blocked = decision.blocked.map(({ label, why }) => `   -  ${label}: ${why}`);
  const timer = decision.timer
    ? ` ${language.word(msg('The clock runs for {seconds} s.', { seconds: decision.timer.seconds }))}`
    : '';
  return [decision.prompt + timer, ...kinds, ...blocked, ...(decision.schema ? [] : [language.word(HELP)])].join('\n');
}

/** The choice that a line names, or else what to tell the person. */
export function readAnswer(line: string, decision: DecisionView, screen: Screen, language: Language): Choice | string {
  if (line === '') return decision.default;
  if (decision.schema) return screen.typed?.(line, language) ?? typedAsJson(line, decision, language);
  const items = itemsOf(decision, screen, language);
  if (/^\d+$/.test(line)) return items[Number(line) - 1]?.choice ?? `Choose a number from 1 to ${items.length}.`;

  const typed = wordsOf(line);
  const fitting = items.filter(({ choice, label }) =>
    typed.every((word) => wordsOf(`${choice.type} ${label}`).includes(word)),
  );
  const [only] = fitting;
  if (!only || typed.length === 0)
    return language.word(msg('No choice has the words {words}. {help}', { words: quote(line), help: HELP }));
  return fitting.length === 1 ? only.choice : fitting.map(({ text }) => text).join('\n');
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

function typedAsJson(line: string, decision: DecisionView, language: Language): Choice | string {
  try {
    return Object(JSON.parse(line)) as Choice;
  } catch {
    return language.word(
      msg('That is not an answer here. Enter alone gives {answer}.', { answer: JSON.stringify(decision.default) }),
    );
  }
}
