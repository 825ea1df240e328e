import { defineRule, msg, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  HIT_FACES,
  onFaces,
  roomAt,
  theRoom,
  TURRET,
  type Brinelock,
  type RoomId,
  type Table,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface TurretMeleeOptions {
  damageToDestroy: number;
}

/** The damage of a melee against a turret. */
export const MELEE_DAMAGE: Table<number> = onFaces(HIT_FACES, 1);

const IN_MELEE = { ...TURRET, damage: MELEE_DAMAGE };

const patched = brinelock.event<{ seat: Seat; room: RoomId }>('turret-patched', ({ seat, room }, game) =>
  msg('{name} repairs the damage to the turret in {room}.', { name: game.name(seat), room: theRoom(game, room) }),
);

const patching = brinelock.frame<{ seat: Seat; room: RoomId }>('patch-turret').step('patch', (game, fields) => {
  const { turret } = roomAt(game, fields.room);
  if (turret) turret.damage = 0;
  game.emit(patched, fields);
});

export const turretMelee: Rule<Brinelock, TurretMeleeOptions> = defineRule(brinelock, {
  id: 'turret-melee',
  title: 'Melee against turrets',
  text: msg(
    'You may attack a turret in melee. Hit and Double each deal 1 damage, ' +
      '{damageToDestroy, plural, one {which destroys it} other {and # damage destroys it}}. ' +
      'Any other face is a miss that brings no wound and no contamination.',
  ),
  credit: CREDIT,
  sourceHeading: 'Melee attacking turrets',
  rulings: [
    msg(
      'The source can be read as needing 1 damage or 2, so that is an option. It covers all damage from crew, which ' +
        'stays until it is repaired.',
    ),
  ],
  options: { damageToDestroy: option.integer('Damage to destroy a turret', 1, 1, 2) },
  modify: {
    fixtures: (fixtures, { room, melee }, { game }) =>
      melee && roomAt(game, room).turret ? [...fixtures, IN_MELEE] : fixtures,
    turretBreaks: (breaks, { damage }, { options }) => breaks && damage >= options.damageToDestroy,
    jobs: (jobs, { seat, room }, { game }) =>
      roomAt(game, room).turret?.damage
        ? [...jobs, { id: 'turret-damage', label: msg("Repair the turret's damage"), work: patching({ seat, room }) }]
        : jobs,
  },
  frames: [patching],
  scene,
  remix,
  table: {
    page: 'turrets',
    text: msg(
      'You may attack a turret in melee. Either face with hits deals 1 damage, and {damageToDestroy} damage destroys it. ' +
        'Any other face is a miss that brings no wound and no contamination.',
    ),
  },
});
