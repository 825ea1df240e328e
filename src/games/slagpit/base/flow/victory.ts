import { sideOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import { listed, sideName } from '../wording.ts';
import type { Side } from '../world.ts';

/** The sides with a fighter who has not conceded. */
function sidesInPlay(game: Bout): Side[] {
  return [...new Set(game.seats.filter((seat) => !game.seat(seat).conceded).map((seat) => sideOf(game, seat)))];
}

function win(game: Bout, side: Side, how: string): void {
  game.end(
    game.seats.filter((seat) => sideOf(game, seat) === side),
    `${sideName(game, side)} wins${how}.`,
  );
}

/** The highest score wins once it reaches the target, or when time is up. A tie plays on, if it can. */
export function checkVictory(game: Bout, isTimeUp: boolean): void {
  const { scores, round } = game.world;
  const { target } = game.derived;
  if (!isTimeUp && scores.every((score) => score < target)) return;
  const sides = sidesInPlay(game);
  const highest = Math.max(...sides.map((side) => scores[side] ?? 0));
  const leaders = sides.filter((side) => scores[side] === highest);
  const leader = leaders.length === 1 ? leaders[0] : undefined;
  if (leader !== undefined && highest >= target) win(game, leader, ` with a score of ${highest}`);
  else if (!isTimeUp) return;
  else if (leader !== undefined) win(game, leader, ` with the highest score, ${highest}, after round ${round}`);
  else
    game.end(
      [],
      `A draw: ${listed(leaders.map((side) => sideName(game, side)))} have ${highest} each after round ${round}.`,
    );
}

export function checkWalkover(game: Bout): void {
  const [side, rival] = sidesInPlay(game);
  if (side !== undefined && rival === undefined) win(game, side, ', since every rival has conceded');
}
