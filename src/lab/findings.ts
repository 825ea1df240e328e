import { capitalised, english, listed, msg, term, withOwnRules } from '../kernel/index.ts';
import type { GameDefinition, Message, Rule, Setup, Text } from '../kernel/index.ts';
import type { ComparisonResult, Difference } from './comparison.ts';
import type { Contrast } from './contrast.ts';
import { partsOf } from './labels.ts';
import type { Probe } from './probes/probe.ts';
import type { MetricKind } from './samples.ts';
import type { Metric, SimulationResult } from './simulation.ts';
import { ALPHA, wilson, type Interval } from './statistics.ts';

const MOST_CHANGES_TOLD = 5;
const NOTHING_MEASURED = msg('No game was played to its end, so nothing was measured.');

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

export function showMetric({ kind, value, ...interval }: Metric): string {
  return `${showValue(kind, value)} ${showInterval(interval, (end) => showValue(kind, end))}`;
}

export function showDifference({ kind, difference, ...interval }: Difference): string {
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
      'People play differently.',
    { who, mode: term(setup.mode), hasMap: map !== '', map, seed: setup.seed },
  );
  return [terms, ...played.flatMap(({ code }) => code.caveat ?? [])].map(english);
}

function errorFinding(errors: number): Message[] {
  if (errors === 0) return [];
  return [msg('{errors, number} of the games stopped with an error, and are left out of the figures.', { errors })];
}

/**
 * For each group, such as frames, who does best and worst, if the gap is more than chance. The best of many is often
 * just lucky, so they are judged by intervals that allow for how many there are.
 */
function groupFindings(metrics: readonly Metric[]): Message[] {
  const groups = new Map<string, Metric[]>();
  for (const metric of metrics) {
    const group = partsOf(metric.name).by;
    if (group) groups.set(group, [...(groups.get(group) ?? []), metric]);
  }
  return [...groups].flatMap(([group, members]) => {
    if (members.length < 2) return [];
    const among = members.length * groups.size;
    const widened = members.map((each) => ({ ...each, ...wilson({ count: each.games, mean: each.value }, among) }));
    const best = widened.reduce((a, b) => (b.low > a.low ? b : a));
    const worst = widened.reduce((a, b) => (b.high < a.high ? b : a));
    if (best.low <= worst.high) return msg('No {group} has a detectable edge.', { group: term(group) });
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

/** What became of the house rules of a set-up. */
function ruleFindings(result: SimulationResult, rules: readonly Rule[]): Message[] {
  const { fired, taken = {}, stopped = {}, games, errors } = result;
  const titleOf = (id: string): string => rules.find((rule) => rule.id === id)?.title ?? id;
  const titles = (ids: string[]): Text => listed(ids.map(titleOf), 'commas');
  const idle = Object.keys(fired).filter(
    (id) => fired[id] === 0 && !rules.some((rule) => rule.id === id && isStanding(rule)),
  );
  const untaken = Object.keys(taken).filter((id) => taken[id] === 0 && !idle.includes(id));
  return [
    ...Object.entries(stopped).flatMap(([id, count]) => stoppedFinding(titleOf(id), count, games - errors)),
    ...(idle.length > 0 ? [msg('Never came up: {rules}.', { rules: titles(idle) })] : []),
    ...(untaken.length > 0 ? [msg('Bots never took the actions of: {rules}.', { rules: titles(untaken) })] : []),
  ];
}

/** Without the game and the set-up, rules go by their ids. */
export function simulationFindings(result: SimulationResult, definition?: GameDefinition, setup?: Setup): string[] {
  const { metrics, games, errors } = result;
  if (games === errors) return [NOTHING_MEASURED, ...errorFinding(errors)].map(english);
  const say = (name: string, sentence: (figure: string) => Message): Message[] =>
    metrics.filter((metric) => metric.name === name).map((metric) => sentence(showMetric(metric)));
  const deaths = metrics.filter(({ name }) => name.startsWith('deaths: ')).sort((a, b) => b.value - a.value);
  const timedOut = metrics.filter(({ name, value }) => name === 'reached the round limit' && value > 0.5);
  return [
    ...errorFinding(errors),
    ...timedOut.map(({ value }) =>
      msg('{share} of games ran to the round limit, so these figures tell little of how a game is won.', {
        share: showValue('rate', value),
      }),
    ),
    ...say('wins', (figure) => msg('Games won: {figure}.', { figure })),
    ...say('rounds', (figure) =>
      msg('Over {games, plural, one {# game} other {# games}}, the mean length in rounds is {figure}.', {
        games: games - errors,
        figure,
      }),
    ),
    ...say('draws', (figure) => msg('Draws: {figure}.', { figure })),
    ...say('comebacks', (figure) => msg('Won from well behind: {figure}.', { figure })),
    ...groupFindings(metrics),
    ...deaths.slice(0, 1).map((killer) =>
      msg('The commonest cause of death is {cause}: {count} a game.', {
        cause: memberOf(killer),
        count: killer.value.toFixed(1),
      }),
    ),
    ...ruleFindings(result, definition ? withOwnRules(definition, setup?.own).rules : []),
  ].map(english);
}

/** The detected changes, the surest first. */
export function detectedChanges({ metrics }: ComparisonResult): Difference[] {
  return metrics.filter(({ detected }) => detected).sort((a, b) => a.p - b.p);
}

export function comparisonFindings({ title }: Contrast, result: ComparisonResult): string[] {
  const { cameUp, taken, stopped, errors, alsoOff, verdict } = result;
  const games = result.games - errors;
  if (games === 0) return [NOTHING_MEASURED, ...errorFinding(errors)].map(english);
  const changes = detectedChanges(result);
  const headline = {
    'never came up': msg(
      '{title} never came up in {games, plural, one {# game} other {# games}}, so the figures say nothing about it.',
      { title, games },
    ),
    'no detectable effect': msg(
      '{title} has no detectable effect over {games, plural, one {# pair} other {# pairs}} of games.',
      { title, games },
    ),
    effect: msg('{title} changes the game, over {games, plural, one {# pair} other {# pairs}} of games.', {
      title,
      games,
    }),
  }[verdict];
  const findings = [
    headline,
    ...stoppedFinding(title, stopped, games),
    ...errorFinding(errors),
    ...changes.slice(0, MOST_CHANGES_TOLD).map(changeFinding),
  ];
  const more = changes.length - MOST_CHANGES_TOLD;
  if (more > 0)
    findings.push(msg('{more, plural, one {# more figure changes} other {# more figures change}} too.', { more }));
  if (cameUp > 0) findings.push(msg('It came up in {share} of games.', { share: showValue('rate', cameUp / games) }));
  if (taken === 0) findings.push(msg('Bots never took an action that it adds, so what that is worth is not measured.'));
  if (taken)
    findings.push(
      msg('Bots took an action that it adds in {share} of games.', { share: showValue('rate', taken / games) }),
    );
  if (alsoOff.length > 0) {
    findings.push(msg('Turning it off also turned off what needs it: {rules}.', { rules: listed(alsoOff, 'commas') }));
  }
  return findings.map(english);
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
  const count = (verdict: string): number => results.filter((result) => result.verdict === verdict).length;
  const tally = msg(
    'Of {rules} rules, {loud} change the game, {quiet} have no detectable effect and {idle} never came up, ' +
      'over {games, plural, one {# pair} other {# pairs}} of games each.',
    {
      rules: results.length,
      loud: count('effect'),
      quiet: count('no detectable effect'),
      idle: count('never came up'),
      games: results[0]?.games ?? 0,
    },
  );
  return [tally, ...errorFinding(Math.max(0, ...results.map(({ errors }) => errors)))].map(english);
}

export const SWEEP_HEADINGS: readonly string[] = ['Rule', 'Mode', 'Came up', 'What it does'];

/** A rule's row in a sweep: its id, its mode, how often it came up, and its surest changes. */
export function sweepRow(result: ComparisonResult): string[] {
  const { rule, mode, games, errors, cameUp, taken, stopped, verdict, alsoOff } = result;
  const changes = detectedChanges(result)
    .filter(({ name }, _, all) => name !== 'decisions' || all.length === 1)
    .slice(0, 3)
    .map((each) => `${showName(each)} ${showValue(each.kind, each.off)} → ${showValue(each.kind, each.on)}`);
  let effect: Text = games === errors ? msg('not measured') : changes.join('; ') || term(verdict);
  if (alsoOff.length > 0) effect = msg('{effect} (with {rules})', { effect, rules: listed(alsoOff, 'commas') });
  if (taken === 0) effect = msg('{effect}; bots never took its action', { effect });
  if (stopped > 0) effect = msg('{effect}; stopped at a limit in {stopped, number} of the games', { effect, stopped });
  if (errors > 0) {
    effect = msg('{effect}; {errors, number} of {games, number} games stopped with an error', {
      effect,
      errors,
      games,
    });
  }
  return [rule, mode, `${Math.round((100 * cameUp) / Math.max(1, games - errors))}%`, english(effect)];
}

export const METHOD: string =
  'Intervals are 95%. A change counts as detected only if it survives a correction for every figure in the run ' +
  `(Holm's, at ${ALPHA * 100}%), so an interval may clear zero without being flagged.`;
