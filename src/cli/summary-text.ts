import { printable, type Match, type Summary } from '../kernel/index.ts';
import { columns } from './text.ts';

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
  const names = winners.map((seat) => game.name(seat));
  const ending = game.outcome ? endingText(game.outcome.reason, names) : 'Not finished.';
  const fired = Object.entries(summary.fired).map(([id, count]) => [`  ${id}`, String(count)]);
  return printable(
    [
      `${game.edition.definition.title}, ${mode}, seed ${seed}: ${rounds} rounds, ${decisions} decisions.`,
      ending,
      fired.length > 0 ? `House rules, and how often each fired:\n${columns(fired)}` : 'No house rules.',
    ].join('\n'),
  );
}

function endingText(reason: string, winners: readonly string[]): string {
  if (winners.length === 0) return `${reason} Nobody wins.`;
  return winners.length === 1 && reason.startsWith(`${winners[0]} wins`)
    ? reason
    : `${reason} Won by ${winners.join(', ')}.`;
}
