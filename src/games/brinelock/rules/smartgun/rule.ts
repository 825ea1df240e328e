import { defineRule, msg, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  countHeld,
  craft,
  crewOf,
  findRoom,
  layDown,
  pickUp,
  roomOf,
  withinReach,
  type Brinelock,
  type Dive,
  type Hint,
  type ItemSpec,
  type RoomId,
  type RoomKind,
  type Token,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { scene } from './scene.ts';

export interface SmartgunOptions {
  assembleCost: number;
  capacity: number;
  startingAmmo: number;
  reloadAmmo: number;
  dice: number;
}

const PART = 'smartgun-part';
const GUN = 'smartgun';
const WORKSHOPS: readonly RoomKind[] = ['crafting-room', 'armory'];

const holdsPart = ({ symbol, searches }: Token): boolean => symbol === 'malfunction' && searches === 1;

/** The gun's ammo after one room action in the Armory. */
export function reloaded(ammo: number, { capacity, reloadAmmo }: SmartgunOptions): number {
  return Math.min(capacity, ammo + reloadAmmo);
}

function cardsOf({ capacity, startingAmmo, reloadAmmo, dice }: SmartgunOptions): Record<string, ItemSpec> {
  return {
    [PART]: {
      title: 'Smartgun part',
      text: msg('Two make a smartgun, in the Crafting room or the Armory.'),
      worth: 16,
    },
    [GUN]: {
      title: 'Smartgun',
      text: msg(
        'Holds {capacity} ammo, and reloads only in the Armory, {reloadAmmo} at a time. ' +
          'Each shot rolls {dice, plural, one {# die} other {# dice, and all count}}.',
        { capacity, reloadAmmo, dice },
      ),
      heavy: true,
      weapon: { capacity, loaded: Math.min(capacity, startingAmmo) },
      worth: 40,
    },
  };
}

const partFound = brinelock.event<{ room: RoomId }>('part-found', () => msg('A smartgun part lies here.'));

const takePart = brinelock.action<{ type: 'take-part' }>({
  type: 'take-part',
  label: msg('Pick up the smartgun part'),
  traits: { cost: 0, free: () => true },
  offer: (game, seat) => (withinReach(game, seat).some(({ item }) => item.id === PART) ? [{ type: 'take-part' }] : []),
  describe: (game, seat) => ({ label: msg('Pick up the smartgun part'), item: PART, room: crewOf(game, seat).room }),
  perform: (game, seat) => pickUp(game, seat, PART),
});

const hasBoth = (game: Dive, seat: Seat): boolean => countHeld(game, seat, PART) >= 2;

const assemble = brinelock.action<{ type: 'assemble' }>({
  type: 'assemble',
  label: msg('Assemble the smartgun'),
  traits: { cost: (game) => game.rule(smartgun).options.assembleCost },
  offer: (game, seat) =>
    WORKSHOPS.includes(roomOf(game, seat).kind) && hasBoth(game, seat) ? [{ type: 'assemble' }] : [],
  whyNot: (game, seat) => (hasBoth(game, seat) ? msg('It takes the Crafting room or the Armory.') : undefined),
  describe: () => ({ label: msg('Assemble the smartgun'), item: PART }),
  perform: (game, seat) => craft(game, seat, [PART, PART], GUN),
});

function hintsFor(game: Dive, seat: Seat): Hint[] {
  const held = countHeld(game, seat, PART);
  const hints: Hint[] = [];
  // One who holds no part leaves the second to whoever has the first.
  if (held > 0 || game.seats.every((other) => countHeld(game, other, PART) === 0)) {
    game.world.rooms.forEach(({ floor }, room) => {
      if (!floor.some(({ item }) => item.id === PART)) return;
      hints.push({ type: 'goal', choice: 'take-part', room, worth: held > 0 ? 55 : 20 });
    });
  }
  for (const kind of held >= 2 ? WORKSHOPS : []) {
    const room = findRoom(game, kind);
    if (room !== undefined) hints.push({ type: 'goal', choice: 'assemble', room, worth: 70 });
  }
  return hints;
}

export const smartgun: Rule<Brinelock, SmartgunOptions> = defineRule(brinelock, {
  id: 'smartgun',
  title: 'Smartgun',
  text: msg(
    'Each of the two rooms with a malfunction and search value 1 holds a smartgun part, a light item that is free to ' +
      'pick up. With both, assemble the gun in the Crafting room or the Armory. It reloads only in the Armory, ' +
      '{reloadAmmo} ammo at a time.',
  ),
  credit: CREDIT,
  sourceHeading: 'Smartgun',
  rulings: [
    msg('Assembling costs {assembleCost, plural, one {# card} other {# cards}}, and is not a room action.'),
    msg(
      'The gun is heavy, holds {capacity} ammo and comes with {startingAmmo}, if that fits. ' +
        'Each shot rolls {dice, plural, one {# die} other {# dice, and all count}}.',
    ),
    msg('Neither the gun nor a part is ever discarded: it stays in the room.'),
  ],
  options: {
    assembleCost: option.integer('Cards to assemble it', 1, 0, 3),
    capacity: option.integer('Ammo that it holds', 6, 1, 12),
    startingAmmo: option.integer('Ammo that it comes with', 3, 0, 12),
    reloadAmmo: option.integer('Ammo for each reload', 3, 1, 12),
    dice: option.integer('Dice for each shot', 2, 1, 4),
  },
  modify: {
    items: (items, _args, { options }) => ({ ...items, ...cardsOf(options) }),
    itemStays: (stays, { item }) => stays || item === PART,
    reload(ammo, { weapon, armory }, { options }) {
      if (weapon !== GUN) return ammo;
      return armory ? options.reloadAmmo : 0;
    },
    attackDice(dice, { weapon }, { options }) {
      const added = weapon === GUN ? options.dice - 1 : 0;
      return added > 0 ? { rolled: dice.rolled + added, kept: dice.kept + added } : dice;
    },
  },
  on: {
    roomTurnedUp({ room, token }, { game }) {
      if (!holdsPart(token)) return;
      layDown(game, room, PART);
      game.emit(partFound, { room });
    },
  },
  actions: [takePart, assemble],
  hints: ({ game }, seat) => hintsFor(game, seat),
  scene,
  print: {
    tokens: [{ title: 'Smartgun parts', label: 'Gun part', colour: 'teal', icon: 'cog', copies: 2 }],
    cards: [{ title: 'Smartgun', tag: 'Heavy item', colour: 'teal', icon: 'minigun' }],
  },
  table: { page: 'items' },
});
