import { DIRECTIONS, neighbour, type Square, type Team } from '../arena/index.ts';
import { teleportsFrom } from '../base/actions/teleport.ts';
import { vaultRunsOf } from '../base/actions/vault.ts';
import { oncePerBoard } from '../base/board/board.ts';
import { hazardsFor } from '../base/board/hazards.ts';
import { NOWHERE } from '../base/board/steps.ts';
import type { Bout } from '../base/kit.ts';

export const FAR = 255;

/** How far every square is from one goal, in movement points, with hazards counted as detours. */
export interface Field {
  readonly distances: Uint8Array;
  /** 1 where the best way on is a teleport or a vault, which no plain move makes. */
  readonly jumps: Uint8Array;
}

interface Link {
  readonly from: Square;
  readonly cost: number;
  readonly isJump: boolean;
}

const POINTS_PER_DIE = 3;
const POINTS_PER_SQUARE_VAULTED = 2;

/** The detour that each square's lasting hazard is worth. */
function tollsOf(game: Bout): number[] {
  const tolls = game.content.arena.squares.map(() => 0);
  const pits = hazardsFor(game, null).filter(({ dice }) => dice === 'fatal');
  for (const { squares, dice } of [...game.derived.pools.calm, ...pits]) {
    for (const square of squares) tolls[square] = dice === 'fatal' ? FAR : dice * POINTS_PER_DIE;
  }
  for (const square of game.derived.squaresOf('barrel')) tolls[square] = FAR / 8;
  return tolls.map(Math.round);
}

/** For each square, the ways of getting onto it. */
function linksOf(game: Bout, team: Team | null): Link[][] {
  const board = game.derived;
  const tolls = tollsOf(game);
  const tollOn = (square: Square) => tolls[square] ?? 0;
  const links = tolls.map((): Link[] => []);
  const link = (from: Square, to: Square, cost: number, isJump: boolean) =>
    links[to]?.push({ from, cost: cost + tollOn(to), isJump });

  board.stepsOf(team).steps.forEach(({ to, cost, carry }, index) => {
    if (to === NOWHERE || carry?.fall) return;
    if (carry) link(index >> 2, carry.to, cost + tollOn(to), false);
    else link(index >> 2, to, cost, false);
  });
  for (const from of board.squares) {
    for (const to of teleportsFrom(game, from, team).value) link(from, to, 1, true);
    for (const run of vaultRunsOf(game)[from] ?? []) {
      for (const [cleared, to] of run.entries()) {
        if (board.kindOf(to) === 'barrel') break;
        if (cleared > 0) link(from, to, cleared + 1 + POINTS_PER_SQUARE_VAULTED * cleared ** 2, true);
        if (tollOn(to) === 0) break;
      }
    }
  }
  return links;
}

function fieldOver(links: readonly (readonly Link[])[], goals: readonly Square[]): Field {
  const distances = new Uint8Array(links.length).fill(FAR);
  const jumps = new Uint8Array(links.length);
  const queue: Square[][] = [[...goals]];
  for (const goal of goals) distances[goal] = 0;
  for (let distance = 0; distance < queue.length; distance++) {
    for (const square of queue[distance] ?? []) {
      if (distances[square] !== distance) continue;
      for (const { from, cost, isJump } of links[square] ?? []) {
        // Beyond what a byte holds, all is equally far.
        if (distance + cost >= (distances[from] ?? 0)) continue;
        distances[from] = distance + cost;
        jumps[from] = Number(isJump);
        (queue[distance + cost] ??= []).push(from);
      }
    }
  }
  return { distances, jumps };
}

const atlasOf = oncePerBoard((): { links: Link[][]; fields: Field[] }[] => []);

/** The field of a goal for a team. One that no step ends on, such as a belt, is made for by way of the squares beside it. */
export function fieldTo(game: Bout, team: Team | null, goal: Square): Field {
  const { links, fields } = (atlasOf(game)[team ?? 0] ??= { links: linksOf(game, team), fields: [] });
  const beside = () => DIRECTIONS.flatMap((direction) => neighbour(game.content.arena, goal, direction) ?? []);
  return (fields[goal] ??= fieldOver(links, links[goal]?.length ? [goal] : [goal, ...beside()]));
}
