// The blanks and look-ups that Brinelock's words share.
import { capitalised, msg, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { blank, wordMaker, type Env, type PickBlank, type Read, type TermBlank } from '../../../../workshop/index.ts';
import type { WordMaker } from '../../../../workshop/index.ts';
import { FACES, type AttackFace } from '../../base/dice.ts';
import type { Brinelock, Dive } from '../../base/kit.ts';
import { crewOf, isInside } from '../../base/station.ts';
import type { Cause, RoomId } from '../../base/world.ts';
import type { IntruderKind } from '../../content/schema.ts';

export const word: WordMaker<Brinelock> = wordMaker();
export type Here = Env<Brinelock>;
export type Reads<V> = Read<Brinelock, V>;
type Some<Id extends string> = PickBlank<Id> & { many: true };

/** A blank for one of the keys of a table whose entries have their own words. */
export function pickFrom<Id extends string>(label: Text, table: Readonly<Record<Id, { says: Text }>>): PickBlank<Id> {
  const entries = Object.entries<{ says: Text }>(table).map(([id, { says }]) => [id, says]);
  return blank.pick(label, Object.fromEntries(entries) as Record<Id, Text>);
}

export const onePlayer: TermBlank<'player'> = blank.term('player', msg('crew member'));
export const players: TermBlank<'players'> = blank.term('players', msg('crew member'));
export const oneRoom: TermBlank<'place'> = blank.term('place', msg('room'));
export const rooms: TermBlank<'places'> = blank.term('places', msg('room'));
export const oneIntruder: TermBlank<'intruder'> = blank.term('intruder', msg('intruder'));
export const intruders: TermBlank<'intruders'> = blank.term('intruders', msg('intruder'));
export const oneItem: TermBlank<'card'> = blank.term('card', msg('item'), { initial: 'named-card' });
export const amount: TermBlank<'number'> = blank.number(msg('amount'), 0, 99);

export const way: PickBlank<'raise' | 'lower'> = blank.pick(msg('change'), {
  raise: msg('raise'),
  lower: msg('lower'),
});
export const signed = (how: 'raise' | 'lower', by: number): number => (how === 'raise' ? by : -by);

const faceNames = Object.fromEntries(FACES.map((face) => [face, capitalised(term(face))])) as Record<AttackFace, Text>;
export const faces: Some<AttackFace> = { ...blank.many(blank.pick(msg('face'), faceNames), 'or'), initial: 'hit' };

export const oneKind: PickBlank<IntruderKind> = blank.pick(msg('kind'), {
  larva: msg('a larva'),
  adult: msg('an adult'),
  breeder: msg('a breeder'),
  queen: msg('a queen'),
});
export const kinds: Some<IntruderKind> = blank.many(oneKind, 'or');
/** The words for optional `kinds`. */
export const AN_INTRUDER = '{kinds, select, none {an intruder} other {{kinds}}}';

export const causes: Some<Exclude<Cause, 'shot' | 'slime' | 'rule'>> & { optional: true } = blank.optional(
  blank.many(
    blank.pick(msg('cause'), {
      intruder: msg('an intruder'),
      melee: msg('a failed melee'),
      turret: msg('a turret'),
      blast: msg('a blast'),
      fire: msg('fire'),
      water: msg('the water'),
      surgery: msg('a treatment'),
    }),
    'or',
  ),
);
/** The words for `causes`. */
export const BY_CAUSE = '{causes, select, none {} other { by {causes}}}';

/** An optional list that is left out stands for all. */
export const allows = (list: readonly string[], value: string | undefined): boolean =>
  list.length === 0 || list.includes(value ?? '');

/**
 * A crew member's room, or the one that they died in. The preview of a move sets the role `arriving`, and its player
 * then counts as being there already.
 */
export function whereIs({ game, roles }: Here, seat: Seat | undefined): RoomId | undefined {
  if (seat === undefined) return undefined;
  if (roles.arriving !== undefined && seat === roles.player) return roles.arriving as RoomId;
  const { state, room } = crewOf(game, seat);
  return state === 'inside' || state === 'dead' ? room : undefined;
}

export function crewAt(env: Here, places: readonly RoomId[]): Seat[] {
  return env.game.seats.filter((seat) => isInside(env.game, seat) && places.includes(whereIs(env, seat) ?? -1));
}

/** Whoever a clause is about, who gets the credit for what it does. */
export const actorOf = ({ roles }: Here): Seat | null => (roles.player as Seat | undefined) ?? null;

/** Logs a change for which the base game has no event. */
export function tell(game: Dive, type: string, data: object, text: () => Text): void {
  game.emit({ type, word: text }, data);
}
