// What a moment says of itself.
import { listed, logEntryOf, msg, must, type Game, type GameEvent, type Seat } from '../../kernel/index.ts';
import type { Text } from '../../kernel/index.ts';
import type { Move } from './position.ts';

/** About two lines of a phone's screen. */
const MOST_LETTERS = 90;

/** Where things stand, and what to do. */
export function situationOf(game: Game, { seat, choice }: Move): Text {
  const { kind, fields } = must(game.decisions.find((open) => open.seat === seat));
  const { question } = game.edition.runner(kind);
  return msg('Round {round}, {name} to play. Try “{label}”.', {
    round: game.edition.definition.round(game),
    name: game.name(seat),
    label: question && 'describe' in question ? question.describe(game, fields, choice).label : choice.type,
  });
}

/** The lines that a seat reads in one log and not in another, with the rule's own first if not all can be told. */
export function newsIn(
  events: readonly GameEvent[],
  other: readonly GameEvent[],
  seat: Seat,
  rule: string,
): Text | undefined {
  const unmatched = other.map(({ text }) => text);
  const all = logEntryOf({ id: 0, events }, seat).events.filter(({ text }) => {
    const index = unmatched.indexOf(text);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0 && text !== '';
  });
  // Dice are worth telling only beside the other side's.
  const telling = all.filter(({ type }) => type !== 'action-used' && (type !== 'roll' || other.length > 0));
  const news = telling.length > 0 ? telling : all;
  const first = Math.max(
    news.findIndex(({ rules }) => rules?.includes(rule)),
    0,
  );
  let letters = 0;
  const told = news.slice(first).filter(({ text }, index) => (letters += text.length) <= MOST_LETTERS || index === 0);
  const lines = told.map(({ text, messages }) => messages?.text ?? text);
  return lines.length > 0 ? listed(lines, 'spaces') : undefined;
}
