// What a comparison says beside its answer: findings, and the rows of its tables.
import { capitalised, listed, msg, type Message, type Text } from '../../kernel/index.ts';
import type { Size } from '../answer.ts';
import { withoutRepeats, type Change } from '../changes.ts';
import type { ComparisonResult, Difference, PartedPair } from '../comparison.ts';
import type { Contrast } from '../contrast.ts';
import type { Metric } from '../simulation.ts';
import { ALPHA } from '../statistics.ts';
import { errorFinding, NOTHING_MEASURED, stoppedFinding } from './conditions.ts';
import { showDifference, showValue } from './numbers.ts';

const MOST_CHANGES_TOLD = 5;

export const METHOD: Message = msg(
  'A change is small from 5 points of a win rate, 5% of the length, or 10% of the deaths or swings. It is large from 10 points, 15% or 25%. Intervals are 95%. Among the many other figures some move by chance, so one counts as detected only if the risk of any false flag stays under {risk, number, percent}.',
  { risk: ALPHA },
);

/** The answer's sentence, to be worded in any language. */
export const answerOf = ({ answer }: Pick<ComparisonResult, 'answer'>): Text => answer.messages?.text ?? answer.text;

export const showSize = (size: Size): Message =>
  msg('{size, select, large {large} small {small} negligible {negligible} other {unknown}}', { size });

/** The detected changes, the surest first. */
export function detectedChanges({ metrics }: ComparisonResult): Difference[] {
  return withoutRepeats(metrics)
    .filter(({ detected }) => detected)
    .sort((a, b) => a.p - b.p);
}

function useFinding({ use, isChoice }: ComparisonResult, games: number): Message {
  const share = (count: number): Message => showValue('rate', count / games);
  const [offered, taken, changed] = [share(use.offered), share(use.taken), share(use.changed)];
  return isChoice
    ? msg('It was offered in {offered} of games, taken in {taken}, and changed {changed}.', { offered, taken, changed })
    : msg('It came into play in {offered} of games, and changed {changed}.', { offered, changed });
}

/** The answer, how the rule was used, and whatever would mislead if it went unsaid. */
export function chiefFindings({ title }: Contrast, result: ComparisonResult): Text[] {
  const { use, isChoice, stopped, errors, alsoOff } = result;
  const games = result.games - errors;
  if (games === 0) return [NOTHING_MEASURED, ...errorFinding(errors)];
  const findings = [answerOf(result), useFinding(result, games)];
  if (isChoice && use.offered > 0 && use.taken === 0) {
    findings.push(msg('Bots never took what it offers: they always saw something better to do.'));
  }
  findings.push(...stoppedFinding(title, stopped, games), ...errorFinding(errors));
  if (alsoOff.length > 0) {
    findings.push(msg('Turning it off also turned off what needs it: {rules}.', { rules: listed(alsoOff, 'commas') }));
  }
  return findings;
}

function changeFinding(change: Difference): Message {
  const { label, kind, off, on } = change;
  const figure = capitalised(kind === 'count' ? msg('{figure} per game', { figure: label }) : label);
  const move = { figure, off: showValue(kind, off), on: showValue(kind, on), by: showDifference(change) };
  return on > off
    ? msg('{figure}: up from {off} to {on}, by {by}.', move)
    : msg('{figure}: down from {off} to {on}, by {by}.', move);
}

/** The surest changes among all the figures. */
export function furtherFindings(result: ComparisonResult): Message[] {
  const changes = detectedChanges(result);
  const findings = changes.slice(0, MOST_CHANGES_TOLD).map(changeFinding);
  const more = changes.length - MOST_CHANGES_TOLD;
  if (more > 0)
    findings.push(msg('{more, plural, one {# more figure changes} other {# more figures change}} too.', { more }));
  return findings;
}

export function comparisonFindings(contrast: Contrast, result: ComparisonResult): Text[] {
  return [...chiefFindings(contrast, result), ...furtherFindings(result)];
}

export function partingInWords({ parting: { round }, uses, isDecisive }: PartedPair): Message {
  const course = isDecisive
    ? msg('They part in round {round}, and end differently', { round })
    : msg('They part in round {round}, and have the same winner', { round });
  if (uses.length === 0) return course;
  return msg('{course} ({uses, plural, one {# use} other {# uses}})', { course, uses: uses.length });
}

/** What the two sides of a comparison are called. */
export type SideNames = Readonly<Record<'off' | 'on', Text>>;

export const OFF_AND_ON: SideNames = { off: msg('Off'), on: msg('On') };

const changeHeadings = ({ off, on }: SideNames): Text[] => [msg('Figure'), off, on, msg('Change (95% interval)')];

function changeRow(change: Change): Text[] {
  const { label, kind, off, on } = change;
  return [label, showValue(kind, off), showValue(kind, on), showDifference(change)];
}

/** The headings, the figures that the answer rests on, and then the counters of data rules. */
export function keyTable({ answer, counters }: ComparisonResult, names: SideNames = OFF_AND_ON): Text[][] {
  const shown = (metric?: Metric): Text => (metric ? showValue(metric.kind, metric.value) : '');
  return [
    [...changeHeadings(names), msg('Size')],
    ...answer.figures.map((figure) => [...changeRow(figure), showSize(figure.size)]),
    ...counters.map(({ label, off, on }) => [label, shown(off), shown(on), '', '']),
  ];
}

/** The headings, and then every figure. */
export function fullTable({ metrics }: ComparisonResult, names: SideNames = OFF_AND_ON): Text[][] {
  return [
    [...changeHeadings(names), msg('Verdict')],
    ...withoutRepeats(metrics).map((change) => [...changeRow(change), change.detected ? msg('detected') : '']),
  ];
}
