import { done, msg, must, rollOn, type FrameKind, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  attackDie,
  baseEvents,
  brinelock,
  crewIn,
  damageIntruder,
  findIntruder,
  intrudersIn,
  theRoom,
  wound,
  type Dive,
  type RoomId,
} from '../../vocabulary.ts';
import { trapDamage } from './figures.ts';
import { removeTrap, showTrap, trapsOf, type Trap } from './traps.ts';

/** A crew member or an intruder in the blast. */
interface Victim {
  seat?: Seat;
  intruder?: number;
  placer: Seat | null;
}

export const trapBlast: FrameKind<Victim> = brinelock
  .frame<Victim>('trap-blast')
  .step('roll', (game, { seat, intruder }) => {
    const kind = findIntruder(game, intruder)?.kind;
    if (seat === undefined && !kind) return done;
    const label = kind
      ? msg(
          "the trap's damage to {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}}",
          { kind },
        )
      : msg("the trap's damage");
    return rollOn(attackDie, trapDamage(trapsOf(game).options), { seat, label, otherwise: msg('no harm is done') });
  })
  .step('harm', (game, { seat, intruder, placer }, damage = 0) => {
    if (seat === undefined) damageIntruder(game, must(findIntruder(game, intruder)), damage, 'blast', placer);
    else wound(game, seat, damage, 'blast', placer);
    return done;
  });

const wentOff = brinelock.event<{ room: RoomId }>('trap-went-off', ({ room }, game) =>
  msg('The trap in {room} goes off.', { room: theRoom(game, room) }),
);

/** Its set goes back to the supply, and each figure in its room rolls for damage. */
export function setOff(game: Dive, trap: Trap): void {
  const { room, placer } = trap;
  showTrap(game, trap);
  removeTrap(game, room);
  game.emit(wentOff, { room });
  game.emit(baseEvents.blast, { room, seat: placer });
  for (const { id } of intrudersIn(game, room)) game.push(trapBlast({ intruder: id, placer }));
  for (const seat of crewIn(game, room)) game.push(trapBlast({ seat, placer }));
}
