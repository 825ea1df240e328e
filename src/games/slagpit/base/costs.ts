import { msg, type Seat, type Text } from '../../../kernel/index.ts';
import type { Card } from '../content/content.ts';
import { weaponOf } from './fighters.ts';
import type { Bout, BoutAction } from './kit.ts';

/** The heat that the turn takes for an action. Ending it is free, and `fire` takes its own, weapon by weapon. */
export function costOf(game: Bout, seat: Seat, { type, traits }: BoutAction): number {
  if (type === 'end-turn' || type === 'fire') return 0;
  return Math.max(0, game.modify('cost', traits?.heat?.(game) ?? 0, { seat, type }));
}

export function costToFire(game: Bout, seat: Seat, card: Card): number {
  return Math.max(0, game.modify('cost', weaponOf(game, card).heat, { seat, type: 'fire', card }));
}

export function whyTooCold(game: Bout, heat: number): Text | undefined {
  const left = game.world.turn.heat;
  if (heat === 0 || heat <= left) return undefined;
  return msg('It takes {heat} heat, and you have {left, plural, =0 {none left} other {#}}.', { heat, left });
}
