// A sweep in brief: its tally, and a row for each rule.
import { listed, msg, type Message, type Text } from '../../kernel/index.ts';
import type { Size } from '../answer.ts';
import type { ComparisonResult } from '../comparison.ts';
import { detectedChanges, showSize } from './comparison.ts';
import { errorFinding, NOTHING_MEASURED } from './conditions.ts';
import { showShare, showValue } from './numbers.ts';

export function sweepFindings(results: readonly ComparisonResult[]): Message[] {
  if (results.every(({ games }) => games === 0)) return [NOTHING_MEASURED];
  const count = (size: Size): number => results.filter(({ answer }) => answer.size === size).length;
  const tally = msg(
    'Of {rules, plural, one {# rule} other {# rules}}, the difference is large for {large}, small for {small} and negligible for {negligible}{unknown, plural, =0 {} other {, and it is too soon to say for #}}, over at most {games, plural, one {# pair} other {# pairs}} of games each.',
    {
      rules: results.length,
      large: count('large'),
      small: count('small'),
      negligible: count('negligible'),
      unknown: count('unknown'),
      games: Math.max(...results.map(({ games }) => games)),
    },
  );
  return [tally, ...errorFinding(Math.max(0, ...results.map(({ errors }) => errors)))];
}

export const SWEEP_HEADINGS: readonly Message[] = [
  msg('Rule'),
  msg('Mode'),
  msg('Taken'),
  msg('Changed'),
  msg('Size'),
  msg('What it does'),
];

const inTurn = (items: readonly Text[]): Text => items.reduce((first, next) => msg('{first}; {next}', { first, next }));

/** The key figures that moved, or else the bound on win rates; and then the surest change among all the others. */
function effectsOf(result: ComparisonResult): Message[] {
  const { size, figures } = result.answer;
  const moved = figures.filter((figure) => figure.size === size && (size === 'large' || size === 'small')).slice(0, 2);
  const other = detectedChanges(result).find(
    ({ name }) => name !== 'decisions' && !figures.some((key) => key.name === name),
  );
  const bound = Math.max(0, ...figures.map((figure) => (figure.kind === 'rate' ? figure.bound : 0)));
  const within = msg('win rates within {points, number, ::.0} points', { points: Math.ceil(1000 * bound) / 10 });
  const moves = [...moved, ...(other ? [other] : [])].map(({ label, kind, off, on }) =>
    msg('{label} {off} → {on}', { label, off: showValue(kind, off), on: showValue(kind, on) }),
  );
  return moved.length > 0 ? moves : [within, ...moves];
}

export function sweepRow(result: ComparisonResult): [rule: string, ...cells: Text[]] {
  const { rule, mode, games, errors, answer, use, isChoice, stopped, alsoOff } = result;
  const effect = games === errors ? msg('not measured') : inTurn(effectsOf(result));
  const told = [
    alsoOff.length > 0 ? msg('{effect} (with {rules})', { effect, rules: listed(alsoOff, 'commas') }) : effect,
    ...(stopped > 0 ? [msg('stopped at a limit in {stopped, number} of the games', { stopped })] : []),
    ...(errors > 0 ? [msg('{errors, number} of {games, number} games stopped with an error', { errors, games })] : []),
  ];
  const share = (count: number): Message => showShare(count / Math.max(1, games - errors));
  return [rule, mode, isChoice ? share(use.taken) : '', share(use.changed), showSize(answer.size), inTurn(told)];
}
