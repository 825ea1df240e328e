// Tells bots which of a rule's marks to head for, and which to keep off, from what its clauses would do there.
import type { Seat } from '../../../kernel/index.ts';
import { markedPlaces, envOf, type Context, type Reaction, type Site } from '../../../workshop/index.ts';
import type { Square } from '../arena/index.ts';
import type { Hint } from '../base/hints.ts';
import type { Bout, Slagpit } from '../base/kit.ts';
import { toHold, toVisit } from '../bot/lures.ts';
import { worthOf } from './outlooks.ts';

/** Works something out as if a fighter stood on a square with the board to themselves, and then puts everyone back. */
function aloneOn<V>({ world: { fighters } }: Bout, seat: Seat, square: Square | null, reckon: () => V): V {
  const before = fighters.map((fighter) => fighter.square);
  fighters.forEach((fighter, each) => (fighter.square = each === seat ? square : null));
  try {
    return reckon();
  } finally {
    fighters.forEach((fighter, each) => (fighter.square = before[each] ?? null));
  }
}

type Advise = (squares: readonly Square[], worth: number, game: Bout, seat: Seat) => Hint[];

/** One square stands for all of a mark, and is compared with one that does not bear it. */
function hint(site: Site<Slagpit>, reaction: Reaction<Slagpit>, advise: Advise): void {
  const worthOn = (rule: Context<Slagpit>, seat: Seat, here: Square | undefined): number =>
    aloneOn(rule.game, seat, here ?? null, () =>
      worthOf(rule.game, seat, reaction.foresee(rule, { player: seat, here }), 0),
    );
  for (const { name } of site.names.filter(({ sort }) => sort === 'mark')) {
    const marked = markedPlaces(site, name);
    site.parts.hints.push((rule, seat) => {
      const squares = marked(envOf(rule));
      if (squares.length === 0) return [];
      const plain = rule.game.derived.squares.find((square) => !squares.includes(square));
      const worth = worthOn(rule, seat, squares[0]) - worthOn(rule, seat, plain);
      return worth === 0 ? [] : advise(squares, worth, rule.game, seat);
    });
  }
}

export function hintOnEntering(site: Site<Slagpit>, reaction: Reaction<Slagpit>): void {
  hint(site, reaction, (squares, worth) =>
    worth > 0 ? toVisit(squares, worth) : squares.map((square) => ({ type: 'keep-off', square, worth: -worth })),
  );
}

/** For a clause that acts as a turn or a round starts or ends. */
export function hintOnStanding(site: Site<Slagpit>, reaction: Reaction<Slagpit>): void {
  hint(site, reaction, toHold);
}
