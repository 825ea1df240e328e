import { capitalised, english, listed, msg, term, withOwnRules } from '../kernel/index.ts';
import type { GameDefinition, Message, Rule, Setup, Text } from '../kernel/index.ts';
import type { Size } from './answer.ts';
import { withoutRepeats, type Change } from './changes.ts';
import type { ComparisonResult, Difference, PartedPair } from './comparison.ts';
import type { Contrast } from './contrast.ts';
import { gapsAmong, type Gap } from './fairness.ts';
import { partsOf } from './labels.ts';
import type { Probe } from './probes/probe.ts';
import type { MetricKind } from './samples.ts';
import type { Metric, SimulationResult } from './simulation.ts';
import { ALPHA, type Interval } from './statistics.ts';

const MOST_CHANGES_TOLD = 5;
export const NOTHING_MEASURED: Message = msg('No game was played to its end, so nothing was measured.');

export const countOfGames = (games: number): string =>
  english(msg('{games, plural, one {# game} other {# games}}', { games }));

export const showName = ({ label }: { label: Message }): string => english(label);

/** A metric's name without its group's. */
export const memberOf = ({ name }: { name: string }): string => english(partsOf(name).member ?? term(name));

export function showValue(kind: MetricKind, value: number): string {
  return kind === 'rate' ? `${(value * 100).toFixed(1)}%` : value.toFixed(Math.abs(value) < 10 ? 2 : 1);
}

/** A change, with its sign. That of a rate is in percentage points. */
export function showChange(kind: MetricKind, change: number): string {
  const size = showValue(kind, Math.abs(change)).replace('%', '');
  return Number(size) === 0 ? size : `${change < 0 ? '−' : '+'}${size}`;
}

function showInterval({ low, high }: Interval, show: (end: number) => string): string {
  if (!Number.isFinite(high)) return english(msg('(too few games for an interval)'));
  return english(msg('({low} to {high})', { low: show(low), high: show(high) }));
}

export function showMetric({ kind, value, ...interval }: Pick<Metric, 'kind' | 'value' | 'low' | 'high'>): string {
  return `${showValue(kind, value)} ${showInterval(interval, (end) => showValue(kind, end))}`;
}

export function showDifference({ kind, difference, ...interval }: Change): string {
  const [change, range] = [showChange(kind, difference), showInterval(interval, (end) => showChange(kind, end))];
  return english(msg('{change}{kind, select, rate { points} other {}} {range}', { change, kind, range }));
}

/** The game that a study is of. */
export interface Subject {
  readonly definition: GameDefinition;
  readonly probe: Probe | undefined;
}

/** What was played, and what a reader must know before trusting the figures. A comparison gives its `other` side too. */
export function conditions({ definition, probe }: Subject, setup: Setup, other: Setup = setup): string[] {
  const played = definition.rules.filter(({ id }) => id in setup.rules || id in other.rules);
  const bots = setup.seats.map(({ player, level }) => (player === 'search' ? `search (${level ?? 'normal'})` : player));
  const who = new Set(bots).size === 1 ? `${bots.length} × ${bots[0]}` : bots.join(', ');
  const map = probe?.place?.(setup) ?? '';
  const terms = msg(
    'Played by bots ({who}) in {mode}{hasMap, select, true { on {map}} other {}}, from the seed {seed}. ' +
      '{isHeuristic, select, true {A heuristic bot goes by rules of thumb. } other {}}People play differently.',
    { who, isHeuristic: bots.includes('heuristic'), mode: term(setup.mode), hasMap: map !== '', map, seed: setup.seed },
  );
  return [terms, ...played.flatMap(({ code }) => code.caveat ?? [])].map(english);
}

export function errorFinding(errors: number): Message[] {
  if (errors === 0) return [];
  return [msg('{errors, number} of the games stopped with an error, and are left out of the figures.', { errors })];
}

/** For each group, such as frames, who does best and worst, if the gap is more than chance. */
function groupFindings(gaps: ReadonlyMap<string, Gap>): Message[] {
  return [...gaps].map(([group, { low, best, worst }]) => {
    if (low === 0) return msg('No {group} has a detectable edge.', { group: term(group) });
    return msg(
      '{isSeat, select, true {The seat matters: the {best} wins {high}, and the {worst} wins {low}.} ' +
        'other {The {group} matters: {best} wins {high}, and {worst} wins {low}.}}',
      {
        isSeat: group === 'seat',
        group: term(group),
        best: memberOf(best),
        high: showValue('rate', best.value),
        worst: memberOf(worst),
        low: showValue('rate', worst.value),
      },
    );
  });
}

/** One line on whether an arena favours a spawn, a team's side or a place in the turn order. */
function arenaVerdict(gaps: ReadonlyMap<string, Gap>): Message[] {
  if (!gaps.has('spawn')) return [];
  const judged = [...gaps].filter(([group]) => ['spawn', 'team', 'seat'].includes(group));
  const [group, { low, best, worst }] = judged.reduce((a, b) => (b[1].low > a[1].low ? b : a));
  if (low > 0) {
    const [high, least] = [best, worst].map(({ value }) => showValue('rate', value));
    return [
      msg('The arena is not fair: the best {group} wins {high} of its games, and the worst {least}.', {
        group: term(group),
        high: high ?? '',
        least: least ?? '',
      }),
    ];
  }
  const points = Math.ceil(100 * Math.max(...judged.map(([, { high }]) => high)));
  return [
    msg(
      'The arena looks fair so far: no spawn or seat has a detectable edge, though a gap of up to {points} points could hide in these games.',
      { points },
    ),
  ];
}

function stoppedFinding(title: string, stopped = 0, games: number): Message[] {
  if (stopped === 0) return [];
  return [
    msg(
      '{title} passed a limit and was stopped in {stopped, number} of {games, plural, one {# game} other {# games}}, which went on without it.',
      { title, stopped, games },
    ),
  ];
}

/** Whether a rule adds cards or sets numbers, and so is in force in every game whether or not it fires. */
export function isStanding({ data, print, code }: Rule): boolean {
  return data ? Boolean(print?.cards?.length) : code.numbers !== undefined;
}

/** What became of the house rules of a set-up, bar those that are moot on its map. */
function ruleFindings(result: SimulationResult, rules: readonly Rule[], isMoot: (rule: Rule) => boolean): Message[] {
  const { fired, taken = {}, stopped = {}, games, errors } = result;
  const titleOf = (id: string): string => rules.find((rule) => rule.id === id)?.title ?? id;
  const titles = (ids: string[]): Text => listed(ids.map(titleOf), 'commas');
  const idle = Object.keys(fired).filter(
    (id) => fired[id] === 0 && !rules.some((rule) => rule.id === id && (isStanding(rule) || isMoot(rule))),
  );
  const untaken = Object.keys(taken).filter((id) => taken[id] === 0 && fired[id] !== 0);
  return [
    ...Object.entries(stopped).flatMap(([id, count]) => stoppedFinding(titleOf(id), count, games - errors)),
    ...(idle.length > 0 ? [msg('Never came up: {rules}.', { rules: titles(idle) })] : []),
    ...(untaken.length > 0 ? [msg('Bots never took the actions of: {rules}.', { rules: titles(untaken) })] : []),
  ];
}

/** Without the game and the set-up, rules go by their ids. */
export function simulationFindings(
  result: SimulationResult,
  definition?: GameDefinition,
  setup?: Setup,
  probe?: Probe,
): string[] {
  const { metrics, games, errors } = result;
  if (games === errors) return [NOTHING_MEASURED, ...errorFinding(errors)].map(english);
  const say = (name: string, sentence: (figure: string) => Message): Message[] =>
    metrics.filter((metric) => metric.name === name).map((metric) => sentence(showMetric(metric)));
  const deaths = metrics.filter(({ name }) => name.startsWith('deaths: ')).sort((a, b) => b.value - a.value);
  const gaps = gapsAmong(metrics);
  const rules = definition ? withOwnRules(definition, setup?.own).rules : [];
  const timedOut = metrics.filter(({ name, value }) => name === 'reached the round limit' && value > 0.5);
  return [
    ...errorFinding(errors),
    ...timedOut.map(({ value }) =>
      msg('{share} of games ran to the round limit, so these figures tell little of how a game is won.', {
        share: showValue('rate', value),
      }),
    ),
    ...arenaVerdict(gaps),
    ...say('wins', (figure) => msg('Games won: {figure}.', { figure })),
    ...say('rounds', (figure) =>
      msg('Over {games, plural, one {# game} other {# games}}, the mean length in rounds is {figure}.', {
        games: games - errors,
        figure,
      }),
    ),
    ...say('draws', (figure) => msg('Draws: {figure}.', { figure })),
    ...say('comebacks', (figure) => msg('Won from well behind: {figure}.', { figure })),
    ...groupFindings(gaps),
    ...deaths.slice(0, 1).map((killer) =>
      msg('The commonest cause of death is {cause}: {count} a game.', {
        cause: memberOf(killer),
        count: killer.value.toFixed(1),
      }),
    ),
    ...ruleFindings(result, rules, (rule) => setup !== undefined && probe?.lacks?.(setup, rule) === true),
  ].map(english);
}

/** The detected changes, the surest first. */
function detectedChanges({ metrics }: ComparisonResult): Difference[] {
  return withoutRepeats(metrics)
    .filter(({ detected }) => detected)
    .sort((a, b) => a.p - b.p);
}

function useFinding({ use, isChoice }: ComparisonResult, games: number): Message {
  const [offered = '', taken = '', changed = ''] = [use.offered, use.taken, use.changed].map((count) =>
    showValue('rate', count / games),
  );
  if (isChoice) {
    return msg('It was offered in {offered} of games, taken in {taken}, and changed {changed}.', {
      offered,
      taken,
      changed,
    });
  }
  return msg('It came into play in {offered} of games, and changed {changed}.', { offered, changed });
}

/** The answer, how the rule was used, and whatever would mislead if it went unsaid. */
export function chiefFindings({ title }: Contrast, result: ComparisonResult): string[] {
  const { answer, use, isChoice, stopped, errors, alsoOff } = result;
  const games = result.games - errors;
  if (games === 0) return [NOTHING_MEASURED, ...errorFinding(errors)].map(english);
  const findings: Text[] = [answer.text, useFinding(result, games)];
  if (isChoice && use.offered > 0 && use.taken === 0) {
    findings.push(msg('Bots never took what it offers: they always saw something better to do.'));
  }
  findings.push(...stoppedFinding(title, stopped, games), ...errorFinding(errors));
  if (alsoOff.length > 0) {
    findings.push(msg('Turning it off also turned off what needs it: {rules}.', { rules: listed(alsoOff, 'commas') }));
  }
  return findings.map(english);
}

/** The surest changes among all the figures. */
export function furtherFindings(result: ComparisonResult): string[] {
  const changes = detectedChanges(result);
  const findings = changes.slice(0, MOST_CHANGES_TOLD).map(changeFinding);
  const more = changes.length - MOST_CHANGES_TOLD;
  if (more > 0)
    findings.push(msg('{more, plural, one {# more figure changes} other {# more figures change}} too.', { more }));
  return findings.map(english);
}

export function comparisonFindings(contrast: Contrast, result: ComparisonResult): string[] {
  return [...chiefFindings(contrast, result), ...furtherFindings(result)];
}

export function partingInWords({ parting, uses, isDecisive }: PartedPair): string {
  return english(
    msg(
      'They part in round {round}, and {isDecisive, select, true {end differently} other {have the same winner}}' +
        '{uses, plural, =0 {} one { (# use)} other { (# uses)}}',
      { round: parting.round, isDecisive, uses: uses.length },
    ),
  );
}

export const KEY_HEADINGS: readonly string[] = ['Figure', 'Off', 'On', 'Change (95% interval)', 'Size'];

/** The figures that the answer rests on, and then the counters of data rules. */
export function keyRows({ answer, counters }: ComparisonResult): string[][] {
  const shown = (metric?: Metric): string => (metric ? showValue(metric.kind, metric.value) : '');
  return [
    ...answer.figures.map((figure) => [...changeRow(figure), figure.size]),
    ...counters.map((counter) => [showName(counter), shown(counter.off), shown(counter.on), '', '']),
  ];
}

export function changeRow(change: Change): string[] {
  const { kind, off, on } = change;
  return [showName(change), showValue(kind, off), showValue(kind, on), showDifference(change)];
}

function changeFinding(change: Difference): Message {
  const { label, kind, off, on } = change;
  return msg(
    '{figure}{kind, select, count { per game} other {}}: {isUp, select, true {up} other {down}} from {off} to {on}, by {by}.',
    {
      figure: capitalised(label),
      kind,
      isUp: on > off,
      off: showValue(kind, off),
      on: showValue(kind, on),
      by: showDifference(change),
    },
  );
}

export function sweepFindings(results: readonly ComparisonResult[]): string[] {
  if (results.every(({ games }) => games === 0)) return [english(NOTHING_MEASURED)];
  const count = (size: Size): number => results.filter(({ answer }) => answer.size === size).length;
  const tally = msg(
    'Of {rules, plural, one {# rule} other {# rules}}, the difference is large for {large}, small for {small} and negligible for {negligible}' +
      '{unknown, plural, =0 {} other {, and it is too soon to say for #}}, ' +
      'over at most {games, plural, one {# pair} other {# pairs}} of games each.',
    {
      rules: results.length,
      large: count('large'),
      small: count('small'),
      negligible: count('negligible'),
      unknown: count('unknown'),
      games: Math.max(...results.map(({ games }) => games)),
    },
  );
  return [tally, ...errorFinding(Math.max(0, ...results.map(({ errors }) => errors)))].map(english);
}

export const SWEEP_HEADINGS: readonly string[] = ['Rule', 'Mode', 'Taken', 'Changed', 'Size', 'What it does'];

/** The key figures that moved, or else the bound on win rates; and then the surest change among all the others. */
function effectOf(result: ComparisonResult): string {
  const { size, figures } = result.answer;
  const moved = figures.filter((figure) => figure.size === size && (size === 'large' || size === 'small')).slice(0, 2);
  const other = detectedChanges(result).find(
    ({ name }) => name !== 'decisions' && !figures.some((key) => key.name === name),
  );
  const bound = Math.max(0, ...figures.map((figure) => (figure.kind === 'rate' ? figure.bound : 0)));
  const within = msg('win rates within {points} points', { points: (Math.ceil(1000 * bound) / 10).toFixed(1) });
  const moves = [...moved, ...(other ? [other] : [])].map(
    (each) => `${showName(each)} ${showValue(each.kind, each.off)} → ${showValue(each.kind, each.on)}`,
  );
  return [...(moved.length > 0 ? [] : [english(within)]), ...moves].join('; ');
}

/** A rule's row in a sweep. */
export function sweepRow(result: ComparisonResult): string[] {
  const { rule, mode, games, errors, answer, use, isChoice, stopped, alsoOff } = result;
  let effect: Text = games === errors ? msg('not measured') : effectOf(result);
  if (alsoOff.length > 0) effect = msg('{effect} (with {rules})', { effect, rules: listed(alsoOff, 'commas') });
  if (stopped > 0) effect = msg('{effect}; stopped at a limit in {stopped, number} of the games', { effect, stopped });
  if (errors > 0) {
    effect = msg('{effect}; {errors, number} of {games, number} games stopped with an error', {
      effect,
      errors,
      games,
    });
  }
  const share = (count: number): string => `${Math.round((100 * count) / Math.max(1, games - errors))}%`;
  return [rule, mode, isChoice ? share(use.taken) : '', share(use.changed), answer.size, english(effect)];
}

export const METHOD: string =
  'A change is small from 5 points of a win rate, 5% of the length, or 10% of the deaths or swings. It is large from ' +
  '10 points, 15% or 25%. Intervals are 95%. Among the many other figures some move by chance, so one counts as ' +
  `detected only if the risk of any false flag stays under ${ALPHA * 100}%.`;
