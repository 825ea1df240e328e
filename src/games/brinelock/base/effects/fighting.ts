import { msg, must, type Seat } from '../../../../kernel/index.ts';
import type { EffectOf } from '../../content/schema.ts';
import { cardsTaken } from '../action.ts';
import { attacking, bonusOf, fixturesFor, risksOfAttack, type Attack } from '../attack.ts';
import { report } from '../events.ts';
import { blast, setFire } from '../fire.ts';
import { distinct, purse } from '../hand.ts';
import { woundsInWords } from '../harm.ts';
import { retreatIntruder, retreatOf } from '../intruders.ts';
import { byAmmo } from '../items.ts';
import type { Dive } from '../kit.ts';
import { crewIn, crewOf, exitsOf, findIntruder, intrudersIn } from '../station.ts';
import { itemOf, theItem, theRoom } from '../words.ts';
import type { ItemId } from '../world.ts';
import { atRooms, NO_AIMS, type Aim, type Handlers } from './handler.ts';

function attackFor(game: Dive, seat: Seat, effect: EffectOf<'attack'>, aim: Aim): Attack {
  const { weapon, intruder } = aim;
  const fixture =
    aim.fixture === undefined ? undefined : fixturesFor(game, seat, !weapon).find(({ id }) => id === aim.fixture);
  return { seat, weapon, intruder, fixture, bonus: bonusOf(game, effect, weapon), safe: effect.safe === true };
}

const isLoaded = (game: Dive, seat: Seat): boolean => crewOf(game, seat).items.some(({ ammo }) => ammo > 0);

function ammoAdded(game: Dive, weapon: ItemId, { ammo, armory }: EffectOf<'reload'>): number {
  return game.modify('reload', ammo, { weapon, armory: armory === true });
}

function ammoAfter(game: Dive, seat: Seat, weapon: ItemId, effect: EffectOf<'reload'>): number {
  const { ammo } = must(byAmmo(game, seat, weapon)[0]);
  return Math.min(must(itemOf(game, weapon).weapon).capacity, ammo + ammoAdded(game, weapon, effect));
}

export const FIGHTING: Handlers<'attack' | 'blast' | 'repel' | 'reload'> = {
  attack: {
    aims(game, seat, { melee = false }) {
      if (!melee && !isLoaded(game, seat)) return NO_AIMS;
      const { room, items } = crewOf(game, seat);
      const targets: Aim[] = [];
      for (const intruder of game.world.intruders) if (intruder.room === room) targets.push({ intruder: intruder.id });
      for (const { id } of fixturesFor(game, seat, melee)) targets.push({ fixture: id });
      if (melee || targets.length === 0) return targets;
      const shots: Aim[] = [];
      for (const weapon of distinct(items.filter(({ ammo }) => ammo > 0).map(({ id }) => id))) {
        for (const target of targets) shots.push({ weapon, ...target });
      }
      return shots;
    },
    idle: (game, seat, { melee }) =>
      melee || isLoaded(game, seat) ? msg('There is nothing here to attack.') : msg('You have no loaded weapon.'),
    describe(game, seat, effect, aim) {
      const attack = attackFor(game, seat, effect, aim);
      const { weapon, intruder, fixture } = attack;
      const target =
        fixture?.name ??
        msg('{kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}}', {
          kind: must(findIntruder(game, intruder)).kind,
        });
      return {
        label: weapon
          ? msg('Shoot {target} with {weapon}', { target, weapon: theItem(game, weapon) })
          : msg('Strike {target}', { target }),
        ...(fixture ? { room: crewOf(game, seat).room } : { intruder }),
        item: weapon,
        risks: risksOfAttack(game, attack, purse(game, seat) - cardsTaken(game, seat, aim)),
      };
    },
    apply(game, seat, effect, aim) {
      game.push(attacking({ attack: attackFor(game, seat, effect, aim), faces: [], pressed: 0 }));
    },
  },

  blast: {
    aims(game, seat) {
      const { room } = crewOf(game, seat);
      return atRooms([room, ...exitsOf(game, room)]);
    },
    idle: msg('There is no room to blast.'),
    describe: (game, _seat, { damage }, { room = 0 }) => ({
      label: msg('Blast {room}', { room: theRoom(game, room) }),
      room,
      risks: [
        ...intrudersIn(game, room).map(({ kind, damage: taken }) => {
          const dies = taken + damage >= game.content.intruders[kind].toKill;
          const label = dies
            ? msg('Kills {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}}', {
                kind,
              })
            : msg(
                '{damage} damage to {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}}',
                { damage, kind },
              );
          return { label, chance: 1, good: true };
        }),
        ...crewIn(game, room).map((seat) => ({
          label: msg('{wounds} to {name}', {
            wounds: woundsInWords(game, seat, damage, 'blast'),
            name: game.name(seat),
          }),
          chance: 1,
        })),
      ],
    }),
    apply(game, seat, { damage, fire }, { room = 0 }) {
      blast(game, room, damage, seat);
      if (fire) setFire(game, room, true);
    },
  },

  repel: {
    aims: (game, seat) => intrudersIn(game, crewOf(game, seat).room).map(({ id }) => ({ intruder: id })),
    idle: msg('There is no intruder here.'),
    describe(game, _seat, _effect, aim) {
      const intruder = must(findIntruder(game, aim.intruder));
      const label = msg(
        'Drive {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}} into {room}',
        {
          kind: intruder.kind,
          room: theRoom(game, retreatOf(game, intruder)),
        },
      );
      return { label, intruder: intruder.id };
    },
    apply: (game, _seat, _effect, { intruder }) => retreatIntruder(game, must(findIntruder(game, intruder))),
  },

  reload: {
    aims: (game, seat, effect) =>
      crewOf(game, seat)
        .items.filter(
          (item) =>
            item.ammo < (itemOf(game, item.id).weapon?.capacity ?? 0) &&
            ammoAdded(game, item.id, effect) > 0 &&
            item === byAmmo(game, seat, item.id)[0],
        )
        .map(({ id }) => ({ weapon: id })),
    idle: msg('You have no weapon that this can load.'),
    describe: (game, seat, effect, { weapon: item = '' }) => ({
      label: msg('Load {item} to {ammo} ammo', {
        item: theItem(game, item),
        ammo: ammoAfter(game, seat, item, effect),
      }),
      item,
    }),
    apply(game, seat, effect, { weapon = '' }) {
      const item = must(byAmmo(game, seat, weapon)[0]);
      item.ammo = ammoAfter(game, seat, weapon, effect);
      report(game, 'reloaded', { seat, item: weapon, ammo: item.ammo });
    },
  },
};
