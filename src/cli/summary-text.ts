import type { Match, Summary } from '../kernel/index.ts';
import { columns, printable } from './text.ts';

/** The lines of the log from an entry on, each with the rules behind it. */
export function logText(match: Match, viewer: Parameters<Match['log']>[0], from = 0): string {
  const lines = match
    .log(viewer, from)
    .flatMap(({ events }) => events)
    .filter(({ text }) => text !== '')
    .map(({ text, rules }) => (rules ? `${text} [${rules.join(', ')}]\n` : `${text}\n`));
  return printable(lines.join(''));
}

export function summaryText({ game }: Match, summary: Summary): string {
  const { seed, mode, rounds, decisions, winners } = summary;
  const names = winners.map((seat) => game.name(seat)).join(', ');
  const ending = game.outcome
    ? `${game.outcome.reason} ${names ? `Won by ${names}.` : 'Nobody wins.'}`
    : 'Not finished.';
  const fired = Object.entries(summary.fired).map(([id, count]) => [`  ${id}`, String(count)]);
  return printable(
    [
      `${game.edition.definition.title}, ${mode}, seed ${seed}: ${rounds} rounds, ${decisions} decisions.`,
      ending,
      fired.length > 0 ? `House rules, and how often each fired:\n${columns(fired)}` : 'No house rules.',
    ].join('\n'),
  );
}
