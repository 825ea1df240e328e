import { msg, printable, sourceLanguage, translated, type Match, type Summary, type Text } from '../kernel/index.ts';
import { columns } from './text.ts';

/** The lines of the log from an entry on, each with the rules behind it. */
export function logText(
  match: Match,
  viewer: Parameters<Match['log']>[0],
  language = sourceLanguage,
  from = 0,
): string {
  const lines = match
    .log(viewer, from)
    .flatMap(({ events }) => events)
    .filter(({ text }) => text !== '')
    .map((event) => translated(event, language))
    .map(({ text, rules }) => (rules ? `${text} [${rules.join(', ')}]\n` : `${text}\n`));
  return printable(lines.join(''));
}

export function summaryText({ game }: Match, summary: Summary, language = sourceLanguage): string {
  const { seed, mode, rounds, decisions, winners } = summary;
  const { title } = game.edition.definition;
  const fired = Object.entries(summary.fired).map(([id, count]) => [`  ${id}`, String(count)]);
  const lines = [
    msg(
      '{title}, {mode}, seed {seed}: {rounds, plural, one {# round} other {# rounds}}, {decisions, plural, one {{decisions} decision} other {{decisions} decisions}}.',
      { title, mode, seed, rounds, decisions },
    ),
    game.outcome
      ? endingText(
          language.word(game.state.ending ?? game.outcome.reason),
          winners.map((seat) => game.name(seat)),
        )
      : msg('Not finished.'),
    ...(fired.length > 0 ? [msg('House rules, and how often each fired:'), columns(fired)] : [msg('No house rules.')]),
  ];
  return printable(lines.map((line) => language.word(line)).join('\n'));
}

function endingText(reason: string, winners: readonly string[]): Text {
  if (winners.length === 0) return msg('{reason} Nobody wins.', { reason });
  return winners.length === 1 && reason.startsWith(`${winners[0]} `)
    ? reason
    : msg('{reason} Won by {names}.', { reason, names: winners.join(', ') });
}
