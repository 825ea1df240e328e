import { done, finish, goto, msg, type FrameKind, type Seat } from '../../../kernel/index.ts';
import { ALWAYS, consult, FACES, onFaces, type Table } from './dice.ts';
import { report } from './events.ts';
import { wound } from './harm.ts';
import { brinelock, type Dive } from './kit.ts';
import type { Entry, Fixture, TurretHit } from './shapes.ts';
import { intrudersIn, isIn, roomAt } from './station.ts';
import { avert } from './threats.ts';
import type { Cause, RoomId, Status } from './world.ts';

/** A room's turret, as something to attack. */
export const TURRET: Fixture = { id: 'turret', name: msg('the turret') };

const ONE_WOUND: Table<TurretHit> = onFaces(FACES, { wounds: 1 });
const OUTRIGHT = { falls: ALWAYS, rolls: 1 };

/** Whether a turret or trap of this status is aimed at a kind of figure. */
export function aimsAt(status: Status, figure: 'crew' | 'intruder'): boolean {
  return status === 'red' || (status === 'yellow' && figure === 'intruder');
}

/** What a turret of this status, or else the room's own, would do to a crew member; nothing if they are no target. */
export function turretShotAt(
  game: Dive,
  entry: Entry,
  status: Status | undefined = roomAt(game, entry.room).turret?.status,
): Table<TurretHit> | undefined {
  if (!status || !aimsAt(status, 'crew') || !game.modify('turretTargets', true, entry)) return undefined;
  return game.modify('turretShot', ONE_WOUND, entry);
}

/** Gives whether the shot forces a noise roll. */
export const turretShot: FrameKind<Entry, boolean> = brinelock
  .frame<Entry, boolean>('turret-shot')
  .step('fire', (game, entry) => {
    const { seat, room } = entry;
    const table = isIn(game, seat, room) ? turretShotAt(game, entry) : undefined;
    if (!table || avert(game, { kind: 'turret', seat, room })) return finish(false);
    report(game, 'turret-fired', { room, seat });
    return consult(table, { seat, label: msg("the turret's shot"), otherwise: msg('no harm is done') });
  })
  .step('hit', (game, { seat }, hit) => {
    wound(game, seat, hit?.wounds ?? 0, 'turret');
    return finish(hit?.forcesNoise === true);
  });

/** Has a crew member set a room's turret, and puts one there if it has none. */
export function setTurret(game: Dive, seat: Seat, room: RoomId, status: Status): void {
  const here = roomAt(game, room);
  here.turret = { status, damage: here.turret?.damage ?? 0 };
  report(game, 'turret-set', { seat, room, status });
  game.trigger('turretSet', { seat, room, status });
}

export function destroyTurret(game: Dive, room: RoomId): void {
  const here = roomAt(game, room);
  if (!here.turret) return;
  const { status } = here.turret;
  here.turret = null;
  report(game, 'turret-destroyed', { room });
  game.trigger('turretDestroyed', { room, status });
}

/** Damages one fixture or, with none named, all in the room. Fire leaves a turret alone. */
export function damageFixtures(game: Dive, room: RoomId, amount: number, cause: Cause, fixture?: string): void {
  const { turret } = roomAt(game, room);
  if (turret && cause !== 'fire' && (fixture ?? TURRET.id) === TURRET.id) {
    turret.damage += amount;
    if (game.modify('turretBreaks', true, { room, damage: turret.damage })) destroyTurret(game, room);
    else report(game, 'turret-damaged', { room });
  }
  game.trigger('fixturesDamaged', { room, fixture, amount, cause });
}

/** The intruders that are still in a room after its turret has shot go for the turret. */
export const siege: FrameKind<{ room: RoomId; rolled: number }> = brinelock
  .frame<{ room: RoomId; rolled: number }>('siege')
  .step('attack', (game, fields) => {
    const { room } = fields;
    const intruders = intrudersIn(game, room).length;
    if (intruders === 0) return done;
    const { falls, rolls } = game.modify('siege', OUTRIGHT, { room, intruders });
    return fields.rolled++ < rolls
      ? consult(falls, { label: msg('the attack on the turret'), otherwise: msg('it stands') })
      : done;
  })
  .step('fall', (game, { room }, falls) => (falls ? destroyTurret(game, room) : goto('attack')));
