import { msg, type Text } from '../../../../kernel/index.ts';
import { isRetired, sideOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import { sideName } from '../wording.ts';
import type { Side } from '../world.ts';

/** The sides with a fighter who has neither conceded nor been put out. */
function sidesInPlay(game: Bout): Side[] {
  return [...new Set(game.seats.filter((seat) => !isRetired(game, seat)).map((seat) => sideOf(game, seat)))];
}

function win(game: Bout, side: Side, why: Text): void {
  game.end(
    game.seats.filter((seat) => sideOf(game, seat) === side),
    why,
  );
}

/** The highest score wins once it reaches the target, or when time is up. A tie plays on, if it can. */
export function checkVictory(game: Bout, isRoundOver: boolean): void {
  const { scores, round, fighters } = game.world;
  if (fighters.some(({ out }) => out)) checkSurvivors(game);
  const { equalTurns, rounds } = game.content.numbers;
  if (equalTurns > 0 && !isRoundOver) return;
  const isTimeUp = isRoundOver && round >= rounds;
  const { target } = game.derived;
  if (!isTimeUp && scores.every((score) => score < target)) return;
  const sides = sidesInPlay(game);
  const highest = Math.max(...sides.map((side) => scores[side] ?? 0));
  const leaders = sides.filter((side) => scores[side] === highest);
  const leader = leaders.length === 1 ? leaders[0] : undefined;
  const names = leaders.map((side) => sideName(game, side));
  if (leader === undefined) {
    if (isTimeUp)
      game.end([], msg('A draw: {names} have {highest} each after round {round}.', { names, highest, round }));
  } else if (highest >= target) {
    win(game, leader, msg('{names} wins with a score of {highest}.', { names, highest }));
  } else if (isTimeUp) {
    win(
      game,
      leader,
      msg('{names} wins with the highest score, {highest}, after round {round}.', { names, highest, round }),
    );
  }
}

function checkSurvivors(game: Bout): void {
  const [side, rival] = sidesInPlay(game);
  if (side === undefined) game.end([], msg('A draw: every fighter is out of the game.'));
  else if (rival === undefined)
    win(game, side, msg('{name} wins, since every rival is out of the game.', { name: sideName(game, side) }));
}

export function checkWalkover(game: Bout): void {
  if (game.world.fighters.some(({ out }) => out)) return checkSurvivors(game);
  const [side, rival] = sidesInPlay(game);
  if (side === undefined || rival !== undefined) return;
  win(game, side, msg('{name} wins, since every rival has conceded.', { name: sideName(game, side) }));
}
