import { listed, msg, type Message, type Text } from '../../kernel/index.ts';
import { csv } from '../csv.ts';
import { errorFinding, NOTHING_MEASURED } from '../words/conditions.ts';
import { showCount, showMetric, showValue } from '../words/numbers.ts';
import type { Aim } from './aim.ts';
import type { Range, Values } from './knobs.ts';
import type { Best, TuningResult } from './tuning.ts';

export const TUNING_METHOD: Message = msg(
  'All values are played on the same seeds, and those nearest to the aim get the most games. The best is then played on fresh seeds, since whichever wins a search was helped by its luck. Intervals are 95%.',
);

function valuesInWords(ranges: readonly Range[], values: Values): Text {
  return listed(
    ranges.map(({ name, title }) => msg('“{title}” at {value}', { title, value: values[name] ?? '' })),
    'commas',
  );
}

function suggestion(values: Text, { isFresh, confirmed }: Best): Message {
  if (!isFresh) return msg('The nearest so far is {values}.', { values });
  if (confirmed) return msg('As far as these games can tell, the aim is met with {values}.', { values });
  return msg('The nearest is {values}, which misses the aim.', { values });
}

function evidence({ label, kind, value, isGap }: Aim, best: Best): Message {
  const measured = { games: best.games, name: label, figure: showMetric({ ...best, kind }) };
  const reading = best.isFresh
    ? msg('Over {games, number} fresh games, {name}: {figure}.', measured)
    : msg('Over {games, number} games, not yet confirmed on fresh ones, {name}: {figure}.', measured);
  const aim =
    isGap && value === 0 ? msg('The aim is no gap.') : msg('The aim is {aim}.', { aim: showValue(kind, value) });
  return listed([reading, aim], 'spaces');
}

export function tuningFindings(ranges: readonly Range[], { aim, tried, best, errors }: TuningResult): Message[] {
  if (!aim || !best) return [NOTHING_MEASURED, ...errorFinding(errors)];
  const isFlat = Math.max(...tried.map(({ low }) => low)) <= Math.min(...tried.map(({ high }) => high));
  const flat = msg('No values stood clearly apart from the others, so another choice may do as well.');
  const atEnd = ranges.filter(
    ({ name, from, to, min, max }) =>
      (best.values[name] === from && from > min) || (best.values[name] === to && to < max),
  );
  const isOutOfReach = tried.every(({ value }) => value < aim.value) || tried.every(({ value }) => value > aim.value);
  const wider = msg('That is at the end of the range that was tried, so a wider one may get nearer.');
  return [
    suggestion(valuesInWords(ranges, best.values), best),
    evidence(aim, best),
    ...(isFlat && best.isFresh && tried.length > 1 ? [flat] : []),
    ...(best.isFresh && !best.confirmed && !isFlat && isOutOfReach && atEnd.length > 0 ? [wider] : []),
    ...errorFinding(errors),
  ];
}

/** The headings, and then a row for each set of values. */
export function tuningTable(ranges: readonly Range[], { aim, tried }: TuningResult): Text[][] {
  if (!aim) return [];
  return [
    [...ranges.map(({ name }) => name), msg('{figure} (95% interval)', { figure: aim.label }), msg('Games')],
    ...tried.map((each) => [
      ...Object.values(each.values).map(String),
      showMetric({ ...each, kind: aim.kind }),
      showCount(each.games),
    ]),
  ];
}

export function tuningCsv(ranges: readonly Range[], { tried, best }: TuningResult): string {
  const rows = [...tried, ...(best?.isFresh ? [best] : [])].map((each) => {
    const { values, value, low, high, games } = each;
    return [...Object.values(values), value, low, high, games, each === best ? 'fresh' : 'shared'];
  });
  return csv([[...ranges.map(({ name }) => name), 'value', 'low', 'high', 'games', 'seeds'], ...rows]);
}
