// A figure's `name` is its key in JSON and CSV, such as "deaths: lava": a group, and one of its members.
import { capitalised, msg, term, type Message, type RuleInfo, type Text } from '../kernel/index.ts';

const WIN_RATE = /^win rate by (.+)/;

export interface FigureName {
  readonly group: string;
  /** What the players in a group of win rates differ by: seat, frame, role. */
  readonly by?: string;
  readonly member?: string;
}

export function partsOf(name: string): FigureName {
  const [, group = name, member] = /^(.*?): (.*)/.exec(name) ?? [];
  return member === undefined ? { group } : { group, by: WIN_RATE.exec(group)?.[1], member };
}

/** The names that only the lab uses. Any other is from a game's content or an author's rule. */
const OWN_NAMES: readonly Message[] = [
  msg('comebacks'),
  msg('deaths'),
  msg('decisions'),
  msg('draws'),
  msg('intruders killed'),
  msg('lead changes'),
  msg('reached the round limit'),
  msg('reversals'),
  msg('rounds'),
  msg('survivors'),
  msg('wins'),
  msg('wounds'),
  msg('count at the end'),
  msg('a player’s count at the end'),
  msg('win rate by frame'),
  msg('win rate by objective'),
  msg('win rate by role'),
  msg('win rate by seat'),
  msg('win rate by spawn'),
  msg('win rate by team'),
  msg('where crew die'),
  msg('where crew go'),
  msg('where fighters are fragged'),
  msg('where fighters go'),
  msg('blast'),
  msg('fire'),
  msg('intruder'),
  msg('larva'),
  msg('melee'),
  msg('rule'),
  msg('shot'),
  msg('slime'),
  msg('station'),
  msg('surgery'),
  msg('turret'),
  msg('water'),
];

/** What a player would call a group of figures, a layer of heat or a cause of death. */
export const nameOf = (name: string): Message => OWN_NAMES.find(({ msgid }) => msgid === name) ?? term(name);

/** A title that an author typed is never translated. */
export const titleOf = ({ title, messages, isPlugin }: Pick<RuleInfo, 'title' | 'messages' | 'isPlugin'>): Text =>
  messages?.title ?? (isPlugin ? title : term(title));

/** The members whose titles are not their ids, written out. */
const TITLES: ReadonlyMap<string, Message> = new Map([
  ['the-hunter', msg('The Hunter')],
  ['hack-all', msg('Deep-hack all terminals')],
  ['custom', msg('Own build')],
]);

/** A figure's name without its group's. */
export function memberOf({ name }: { name: string }): Message {
  const { by, member = name } = partsOf(name);
  // Data counts seats from 0, and players go by their place in turn order.
  if (by === 'seat') return msg('seat {place}', { place: Number(member) + 1 });
  const isTitled = by === 'frame' || by === 'role' || by === 'objective';
  if (!isTitled) return nameOf(member);
  return TITLES.get(member) ?? term(capitalised(member.replaceAll('-', ' ')));
}

/** What a player would call a figure. */
export function labelOf(name: string): Message {
  const { group, by, member } = partsOf(name);
  if (member === undefined) return nameOf(group);
  if (by === 'seat') return msg('win rate of seat {place}', { place: Number(member) + 1 });
  return msg('{figure} ({member})', { figure: nameOf(group), member: memberOf({ name }) });
}
