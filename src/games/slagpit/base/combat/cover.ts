import { lineOfFire, type Square } from '../../arena/index.ts';
import type { Bout } from '../kit.ts';
import type { Shot } from '../terms.ts';

/** Adds the cover of a mount, if a shot passes through one of these bodies. However many it passes, they give one die. */
export function withMountCover(
  game: Bout,
  cover: readonly string[],
  { shot, target }: { shot: Shot; target: Square },
  bodies: readonly Square[],
): readonly string[] {
  if (bodies.length === 0 || cover.includes('mount')) return cover;
  const isBehind = lineOfFire(game.content.arena, shot.from, target).some((square) => bodies.includes(square));
  return isBehind ? [...cover, 'mount'] : cover;
}
