import { DIRECTIONS } from './arena.ts';
import type { Arena, Direction, Edge, Square, Team, Tile } from './arena.ts';
import { edgeAt, neighbour } from './grid.ts';

/**
 * Where one move leads from each square, by a step, a door or a teleporter. Nodes past the last square are
 * junctions, one for each teleporter network, which keep the graph linear in size and cost nothing to pass.
 */
export interface Routes {
  readonly squares: number;
  readonly next: readonly (readonly number[])[];
}

/** Which squares a fighter can stay on at the start of a bout. */
export function standable(arena: Arena): boolean[] {
  const open = arena.squares.map(({ kind }) => kind !== 'rock' && kind !== 'pit' && kind !== 'barrel');
  for (const { body } of [...arena.mounts, ...arena.automaticWeapons]) open[body] = false;
  return open;
}

/** The routes open to a team, or without one to a fighter in a mode that has no teams. Key cards are not counted on. */
export function routesFor(arena: Arena, team?: Team): Routes {
  const open = standable(arena);
  const next = open.map((here, square) => {
    const steps: number[] = [];
    for (const direction of here ? DIRECTIONS : []) {
      const to = neighbour(arena, square, direction);
      if (to !== undefined && open[to] && opens(edgeAt(arena, square, direction), direction, team)) steps.push(to);
    }
    return steps;
  });
  const junctions = new Map<string, number>();
  const junction = (network: string) => {
    if (!junctions.has(network)) junctions.set(network, next.push([]) - 1);
    return junctions.get(network) ?? 0;
  };
  arena.squares.forEach((tile, square) => {
    const network = networkOf(tile);
    if (network === undefined || !open[square]) return;
    if (tile.kind !== 'entrance') next[junction(network)]?.push(square);
    if (sends(tile, team)) next[square]?.push(junction(network));
  });
  return { squares: open.length, next };
}

/** The name of the teleporter network that a tile belongs to. */
export function networkOf(tile: Tile): string | undefined {
  if (tile.kind === 'teleporter') return tile.letter ?? '';
  return tile.kind === 'entrance' || tile.kind === 'exit' ? String(tile.number) : undefined;
}

function sends(tile: Tile, team: Team | undefined): boolean {
  if (tile.kind !== 'entrance') return tile.kind === 'teleporter';
  return tile.team === undefined || team === undefined || tile.team === team;
}

function opens(edge: Edge | null, direction: Direction, team: Team | undefined): boolean {
  if (edge?.kind !== 'door') return edge === null;
  return (edge.oneWay ?? direction) === direction && (edge.team === undefined || edge.team === team);
}

/** The fewest moves to each square from the nearest of `from`, or `Infinity`. Belts and hazards count as floor. */
export function walkingDistances({ squares, next }: Routes, from: readonly Square[]): number[] {
  const distances = Array<number>(next.length).fill(Infinity);
  const queue: Square[] = [];
  const arrive = (node: number, moves: number) => {
    if (distances[node] !== Infinity) return;
    distances[node] = moves;
    if (node < squares) queue.push(node);
    else for (const square of next[node] ?? []) arrive(square, moves);
  };
  for (const square of from) arrive(square, 0);
  for (const square of queue) for (const node of next[square] ?? []) arrive(node, (distances[square] ?? 0) + 1);
  return distances.slice(0, squares);
}

/** The squares that can be reached from any of `from`, in reading order. */
export function reachedFrom(routes: Routes, from: readonly Square[]): Square[] {
  const distances = walkingDistances(routes, from);
  return [...distances.keys()].filter((square) => distances[square] !== Infinity);
}

/** The same routes, travelled backwards. */
export function reversed({ squares, next }: Routes): Routes {
  const previous = next.map((): number[] => []);
  next.forEach((nodes, from) => nodes.forEach((to) => previous[to]?.push(from)));
  return { squares, next: previous };
}

/** The largest set of squares, among `candidates`, in which each can reach every other. */
export function mainArea(routes: Routes, candidates: readonly Square[]): Square[] {
  const back = reversed(routes);
  let largest: Square[] = [];
  // No such set straddles the squares that a pivot reaches, or those that reach it, so each part is searched alone.
  const parts = [candidates];
  for (let part = parts.pop(); part; part = parts.pop()) {
    if (part.length <= largest.length) continue;
    const pivot = part.slice(part.length >> 1, (part.length >> 1) + 1);
    const [there, home] = [walkingDistances(routes, pivot), walkingDistances(back, pivot)];
    const those = (reached: boolean, reaching: boolean) =>
      part.filter((square) => (there[square] !== Infinity) === reached && (home[square] !== Infinity) === reaching);
    const area = those(true, true);
    if (area.length > largest.length) largest = area;
    parts.push(those(true, false), those(false, true), those(false, false));
  }
  return largest;
}
