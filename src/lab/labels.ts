// A figure's `name` is its key in JSON and CSV, such as "deaths: lava": a group, and one of its members.
import { msg, term, type Message } from '../kernel/index.ts';

const WIN_RATE = /^win rate by (.+)/;

export interface FigureName {
  readonly group: string;
  /** What the players in a group of win rates differ by: seat, frame, role. */
  readonly by?: string;
  readonly member?: Message;
}

export function partsOf(name: string): FigureName {
  const [, group = name, member] = /^(.*?): (.*)/.exec(name) ?? [];
  const by = WIN_RATE.exec(group)?.[1];
  if (member === undefined) return { group };
  return { group, by, member: by === 'seat' ? placeOf(Number(member)) : term(member) };
}

/** Data counts seats from 0, and players go by their place in turn order. */
const placeOf = (seat: number): Message =>
  msg(
    '{seat, select, 0 {first} 1 {second} 2 {third} 3 {fourth} 4 {fifth} 5 {sixth} 6 {seventh} 7 {eighth} other {later}}',
    { seat },
  );

/** What a player would call a figure. */
export function labelOf(name: string): Message {
  const { group, by, member } = partsOf(name);
  if (!member) return term(group);
  if (by === 'seat') return msg('win rate of the {place} seat', { place: member });
  if (by) return msg('win rate by {kind} ({member})', { kind: term(by), member });
  return msg('{figure} ({member})', { figure: term(group), member });
}
