// The blanks and turns of phrase that Slagpit's words share.
import { msg, type Seat, type Text } from '../../../../kernel/index.ts';
import {
  blank,
  wordMaker,
  type Env,
  type PickBlank,
  type TermBlank,
  type WordMaker,
} from '../../../../workshop/index.ts';
import type { Square } from '../../arena/index.ts';
import { fighterOf } from '../../base/fighters.ts';
import type { Bout, Slagpit } from '../../base/kit.ts';

export const word: WordMaker<Slagpit> = wordMaker();

export const fighter: TermBlank<'player'> = blank.term('player', msg('fighter'));
export const fighters: TermBlank<'players'> = blank.term('players', msg('fighters'));
export const square: TermBlank<'place'> = blank.term('place', msg('square'));
export const squares: TermBlank<'places'> = blank.term('places', msg('squares'));
export const amount: TermBlank<'number'> = blank.number(msg('amount'), 0, 99);
export const dice: TermBlank<'number'> = blank.number(msg('dice'), 1, 20, { initial: 3 });
export const how: PickBlank<'raise' | 'lower'> = blank.pick(msg('change'), {
  raise: msg('raise'),
  lower: msg('lower'),
});

export const signed = (way: 'raise' | 'lower', by: number): number => (way === 'raise' ? by : -by);

/** Where a fighter stands; nowhere, for nobody or one who is off the board. */
export function whereIs(game: Bout, seat: Seat | undefined): Square | undefined {
  return seat === undefined ? undefined : (fighterOf(game, seat).square ?? undefined);
}

export function onBoard(game: Bout, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => fighterOf(game, seat).square !== null);
}

/** Who is credited with what an effect does: the fighter whom the clause is about. */
export const creditOf = ({ roles }: Env<Slagpit>): Seat | null => (roles.player as Seat | undefined) ?? null;

export const CREDIT: Text = msg('A frag goes to the credit of “the fighter”, if the clause has one.');

/** Puts a line in the log. */
export function tell(game: Bout, type: string, data: object, words: () => Text): void {
  game.emit({ type, word: words }, data);
}
