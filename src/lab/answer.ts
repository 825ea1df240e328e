// What a comparison comes to: the size of the change, judged on a few figures by fixed thresholds, and a sentence.
import { listed, msg, type HasMessages, type Message, type Text } from '../kernel/index.ts';
import { withoutRepeats, type Change } from './changes.ts';
import { partsOf } from './labels.ts';
import { NOTHING_MEASURED } from './words/conditions.ts';
import { showValue } from './words/numbers.ts';

export type Size = 'large' | 'small' | 'negligible' | 'unknown';

/** The least change that is small, and that is large: in a rate, or as a share of a count's value without the rule. */
export interface Thresholds {
  readonly small: number;
  readonly large: number;
}

const OF_RATES: Thresholds = { small: 0.05, large: 0.1 };
const OF_COUNTS: Thresholds = { small: 0.1, large: 0.25 };
const KEY_FIGURES = new Map<string, Thresholds>([
  ['wins', OF_RATES],
  ['win rate by seat', OF_RATES],
  ['draws', OF_RATES],
  ['rounds', { small: 0.05, large: 0.15 }],
  ['deaths', OF_COUNTS],
  ['lead changes', OF_COUNTS],
  ['reversals', OF_COUNTS],
]);

/** A rule that changes fewer games than this is rare. */
const RARE = 0.25;

export interface KeyFigure extends Change, Thresholds {
  readonly size: Size;
  /** The greatest change, either way, that its interval allows. */
  readonly bound: number;
}

export interface Answer<Words = string> extends HasMessages {
  readonly size: Size;
  readonly text: Words;
  /** Who wins, how often, how long it takes, how deadly and how swingy it is. Its thresholds are in its own unit. */
  readonly figures: readonly KeyFigure[];
  /** For a rare rule, the same figures over just the games that it changed. */
  readonly whenChanged?: readonly KeyFigure[];
}

function thresholdsOf(name: string): Thresholds | undefined {
  const { group, by } = partsOf(name);
  return KEY_FIGURES.get(by ? group : name);
}

function sizeOf({ difference, low, high }: Change, { small, large }: Thresholds): Size {
  const isClear = low > 0 || high < 0;
  const mayBeLarge = Math.max(-low, high) >= large;
  if (!isClear) return mayBeLarge ? 'unknown' : 'negligible';
  // With luck removed, an interval is not centred on the plain difference. Both must reach a threshold.
  const change = Math.min(Math.abs(difference), Math.abs(low + high) / 2);
  if (change >= large) return 'large';
  return mayBeLarge || change >= small ? 'small' : 'negligible';
}

function keyFigures(changes: readonly Change[]): KeyFigure[] {
  return withoutRepeats(changes).flatMap((change) => {
    const shares = thresholdsOf(change.name);
    if (!shares) return [];
    // A tenth of what seldom happens at all is nothing that a player would notice.
    const unit = change.kind === 'rate' ? 1 : Math.max(1, change.off);
    const thresholds = { small: shares.small * unit, large: shares.large * unit };
    const bound = Math.max(-change.low, change.high);
    return { ...change, ...thresholds, size: sizeOf(change, thresholds), bound };
  });
}

const SIZES: readonly Size[] = ['large', 'small', 'unknown', 'negligible'];

/** The figure that decides the size: the one that goes furthest towards a large change, among those of that size. */
function leading(figures: readonly KeyFigure[]): KeyFigure | undefined {
  const reach = ({ difference, large }: KeyFigure): number => Math.abs(difference) / large;
  return figures.toSorted((a, b) => SIZES.indexOf(a.size) - SIZES.indexOf(b.size) || reach(b) - reach(a))[0];
}

/** Win rates that are known to within this cannot be both unchanged and changed by much. */
export const MARGIN_OF_AN_ANSWER: number = OF_RATES.large / 2;

/** How wide the widest interval of a key figure is, beside a large change in it. Below 1, no size can be `unknown`. */
export function blurOf(changes: readonly Change[]): number {
  return Math.max(...keyFigures(changes).map(({ low, high, large }) => (high - low) / large));
}

function movement({ name, kind, off, on }: KeyFigure): Message {
  const { group, member } = partsOf(name);
  const move = { off: showValue(kind, off), on: showValue(kind, on) };
  switch (group) {
    case 'wins':
      return msg('the share of games won goes from {off} to {on}', move);
    case 'draws':
      return msg('the share of draws goes from {off} to {on}', move);
    case 'rounds':
      return msg('rounds per game go from {off} to {on}', move);
    case 'deaths':
      return msg('deaths per game go from {off} to {on}', move);
    case 'lead changes':
      return msg('lead changes per game go from {off} to {on}', move);
    case 'reversals':
      return msg('reversals per game go from {off} to {on}', move);
    default:
      return msg('the win rate of seat {place} goes from {off} to {on}', { ...move, place: Number(member) + 1 });
  }
}

/** Bounds are rounded up, so that what is said of them is true. */
function bounds(figures: readonly KeyFigure[]): Message {
  const boundOf = (isMeant: (figure: KeyFigure) => boolean, scale: number): number =>
    Math.max(1, Math.ceil(10 * scale * Math.max(0, ...figures.filter(isMeant).map(({ bound }) => bound)))) / 10;
  return msg(
    'no win rate moves by more than {points, plural, one {# point} other {# points}}, ' +
      'nor the length by more than {rounds, plural, one {# round} other {# rounds}}',
    { points: boundOf(({ kind }) => kind === 'rate', 100), rounds: boundOf(({ name }) => name === 'rounds', 1) },
  );
}

function headline(title: Text, figures: readonly KeyFigure[], games: number, changed: number): Message {
  const lead = leading(figures);
  if (!lead) return NOTHING_MEASURED;
  if (lead.size === 'unknown') {
    return msg(
      '{title}: it is too soon to say what it does, after {games, plural, one {# pair} other {# pairs}} of games.',
      { title, games },
    );
  }
  if (lead.size !== 'negligible') {
    const told = { title, movement: movement(lead) };
    return lead.size === 'large'
      ? msg('{title} makes a large difference: {movement}.', told)
      : msg('{title} makes a small difference: {movement}.', told);
  }
  if (changed > 0) return msg('{title} makes a negligible difference: {bounds}.', { title, bounds: bounds(figures) });
  return msg('{title} changed none of {games, number} games, so its effect is negligible: {bounds}.', {
    title,
    games,
    bounds: bounds(figures),
  });
}

function whenRare(figures: readonly KeyFigure[], games: number, changed: number): Message {
  const lead = leading(figures);
  if (!lead || (lead.size === 'unknown' && lead.difference === 0)) {
    return msg('It changed only {changed, number} of {games, number} games, too few to say how.', { changed, games });
  }
  const told = { changed, games, effect: lead.size === 'negligible' ? bounds(figures) : movement(lead) };
  return lead.size === 'unknown'
    ? msg('It changed only {changed, number} of {games, number} games. In those, perhaps by chance: {effect}.', told)
    : msg('It changed only {changed, number} of {games, number} games. In those: {effect}.', told);
}

export interface Evidence {
  readonly title: Text;
  /** The pairs that were played to their ends, and those of them that parted. */
  readonly games: number;
  readonly changed: number;
  readonly overAll: readonly Change[];
  readonly overChanged: readonly Change[];
}

export function answerFrom({ title, games, changed, overAll, overChanged }: Evidence): Answer<Message> {
  const figures = keyFigures(overAll);
  const size = leading(figures)?.size ?? 'unknown';
  const text = headline(title, figures, games, changed);
  if (changed === 0 || changed >= RARE * games) return { size, text, figures };
  const whenChanged = keyFigures(overChanged);
  return { size, text: listed([text, whenRare(whenChanged, games, changed)], 'spaces'), figures, whenChanged };
}
