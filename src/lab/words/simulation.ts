// What many games of one set-up come to.
import { listed, msg, withOwnRules } from '../../kernel/index.ts';
import type { GameDefinition, Message, Rule, Setup, Text } from '../../kernel/index.ts';
import { gapsAmong, type Gap } from '../fairness.ts';
import { memberOf, titleOf } from '../labels.ts';
import type { Probe } from '../probes/probe.ts';
import type { SimulationResult } from '../simulation.ts';
import { errorFinding, NOTHING_MEASURED, stoppedFinding } from './conditions.ts';
import { showMetric, showValue } from './numbers.ts';

/** For a group such as frames, who does best and worst, if the gap is more than chance. */
function groupFinding([group, { low, best, worst }]: [string, Gap]): Message {
  if (low === 0) {
    return msg(
      '{group, select, seat {No seat has a detectable edge.} team {No team has a detectable edge.} frame {No frame has a detectable edge.} spawn {No spawn has a detectable edge.} role {No role has a detectable edge.} other {No objective has a detectable edge.}}',
      { group },
    );
  }
  return msg(
    '{group, select, seat {The seat matters} team {The team matters} frame {The frame matters} spawn {The spawn matters} role {The role matters} other {The objective matters}}: {best} wins {high}, and {worst} wins {low}.',
    {
      group,
      best: memberOf(best),
      high: showValue('rate', best.value),
      worst: memberOf(worst),
      low: showValue('rate', worst.value),
    },
  );
}

/** One line on whether an arena favours a spawn, a team's side or a place in the turn order. */
function arenaVerdict(gaps: ReadonlyMap<string, Gap>): Message[] {
  if (!gaps.has('spawn')) return [];
  const judged = [...gaps].filter(([group]) => ['spawn', 'team', 'seat'].includes(group));
  const [group, { low, best, worst }] = judged.reduce((a, b) => (b[1].low > a[1].low ? b : a));
  if (low > 0) {
    return [
      msg(
        'The arena is not fair: {group, select, spawn {the best spawn wins {high} of its games, and the worst {least}} team {the best team wins {high} of its games, and the worst {least}} other {the best seat wins {high} of its games, and the worst {least}}}.',
        { group, high: showValue('rate', best.value), least: showValue('rate', worst.value) },
      ),
    ];
  }
  const points = Math.ceil(100 * Math.max(...judged.map(([, { high }]) => high)));
  return [
    msg(
      'The arena looks fair so far: no spawn or seat has a detectable edge, though a gap of up to {points, plural, one {# point} other {# points}} could hide in these games.',
      { points },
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
  const called = (id: string): Text => rules.filter((rule) => rule.id === id).map(titleOf)[0] ?? id;
  const titles = (ids: string[]): Message => listed(ids.map(called), 'commas');
  const idle = Object.keys(fired).filter(
    (id) => fired[id] === 0 && !rules.some((rule) => rule.id === id && (isStanding(rule) || isMoot(rule))),
  );
  const untaken = Object.keys(taken).filter((id) => taken[id] === 0 && fired[id] !== 0);
  return [
    ...Object.entries(stopped).flatMap(([id, count]) => stoppedFinding(called(id), count, games - errors)),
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
): Message[] {
  const { metrics, games, errors } = result;
  if (games === errors) return [NOTHING_MEASURED, ...errorFinding(errors)];
  const say = (name: string, sentence: (figure: Message) => Message): Message[] =>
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
    ...[...gaps].map(groupFinding),
    ...deaths.slice(0, 1).map((killer) =>
      msg('The commonest cause of death is {cause}: {count, number, ::.0} a game.', {
        cause: memberOf(killer),
        count: killer.value,
      }),
    ),
    ...ruleFindings(result, rules, (rule) => setup !== undefined && probe?.lacks?.(setup, rule) === true),
  ];
}
