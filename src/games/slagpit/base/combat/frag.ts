import type { Seat } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import { BLOOD } from '../../content/content.ts';
import { discard } from '../cards.ts';
import { events } from '../events.ts';
import { fighterOf, squareOf } from '../fighters.ts';
import { releaseFlags } from '../flags.ts';
import type { Bout } from '../kit.ts';
import { relationIn, score } from '../score.ts';
import type { Cause } from '../terms.ts';
import { isAverted } from '../threats.ts';

/** Frags a fighter who is on the board. `wounds` are those of the attack, if there was one. */
export function frag(game: Bout, seat: Seat, { source, by }: Cause, wounds = 0): void {
  const square = squareOf(game, seat);
  if (isAverted(game, 'dying', { seat, square, wounds, cause: { source, by } })) {
    fighterOf(game, seat).health ||= 1;
    return;
  }
  const result = game.modify('frag', { seat, square, source, by, wounds, drops: true, blood: true }, undefined);
  game.emit(events.fragged, { seat, square, by: result.by, kind: source.kind, name: source.name });
  score(game, { type: 'frag', frag: result });
  fighterOf(game, seat).deaths++;
  if (result.by !== null && relationIn(game, result) === 'opponent') fighterOf(game, result.by).frags++;
  game.trigger('downed', result);
  leaveBoard(game, seat, result.drops ? square : null);
  if (result.drops && result.blood) game.world.loot.push({ card: BLOOD, ammo: null, square });
  game.trigger('died', result);
  if (result.by !== seat) game.trigger('killed', result);
}

/** Takes a fighter off the board. Weapons and flags drop on a square; with none, they are discarded and go home. */
export function leaveBoard(game: Bout, seat: Seat, square: Square | null): void {
  const fighter = fighterOf(game, seat);
  for (const { card, ammo } of fighter.weapons.splice(1)) {
    if (square === null) discard(game, card);
    else game.world.loot.push({ card, ammo, square });
  }
  for (const card of fighter.gear.splice(0)) discard(game, card);
  for (const card of fighter.loaded.splice(0)) discard(game, card);
  fighter.square = null;
  fighter.health = fighter.slowed = 0;
  releaseFlags(game, seat, square === null ? 'returned' : 'dropped');
}
