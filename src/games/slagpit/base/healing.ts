import type { Seat } from '../../../kernel/index.ts';
import { events } from './events.ts';
import { fighterOf } from './fighters.ts';
import type { Bout } from './kit.ts';
import type { Healing } from './terms.ts';

/** The ways in which a fighter can use an amount of healing. There are none for the unhurt. */
export function healingsOf(game: Bout, seat: Seat, amount: number): readonly Healing[] {
  const { health, build } = fighterOf(game, seat);
  const gain = Math.min(amount, build.health - health);
  return game.modify('healings', gain > 0 ? [{ health: gain, speed: 0 }] : [], { seat, amount });
}

/** Applies one of the healings that `healingsOf` gave. */
export function heal(game: Bout, seat: Seat, { health, speed }: Healing): void {
  const fighter = fighterOf(game, seat);
  fighter.health += health;
  fighter.slowed -= speed;
  game.emit(events.healed, { seat, health, speed });
  game.trigger('healed', { seat, healing: { health, speed } });
}
