import { msg, type ArgsOf, type Modifier, type Text, type ValueOf } from '../../../../kernel/index.ts';
import { blank, clamp, type Roles, type Word } from '../../../../workshop/index.ts';
import { itemUsedBy } from '../../base/action.ts';
import type { Dice } from '../../base/attack-dice.ts';
import type { Brinelock, Dive } from '../../base/kit.ts';
import { allows, BY_CAUSE, causes, faces, word } from './common.ts';
import { inOwnRoom, moving } from './doings.ts';

interface Dial<M extends Modifier<Brinelock>> {
  readonly id: string;
  readonly says: string;
  readonly about: Text;
  readonly gives: readonly string[];
  readonly roles: (args: ArgsOf<Brinelock, M>, game: Dive) => Roles;
  /** The hook's value, with its number put through `change`. To change nothing it gives the very value. */
  readonly turn: (
    value: ValueOf<Brinelock, M>,
    change: (value: number) => number,
    args: ArgsOf<Brinelock, M>,
  ) => ValueOf<Brinelock, M>;
}

function dial<M extends Modifier<Brinelock>>(hook: M, { roles, turn, ...spec }: Dial<M>): Word {
  return word({
    ...spec,
    kind: 'dial',
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify(hook, (value, args, rule) =>
          turn(value, (before) => change(rule, roles(args, rule.game), before), args),
        ),
  });
}

const within = (least: number, most: number) => (value: number, change: (value: number) => number) => {
  const changed = change(value);
  return changed === value ? value : clamp(changed, least, most);
};

const MOST_DICE = 5;
const CREW = ['here', 'player'];
const inRoom = ({ seat, room }: { seat: number; room: number }): Roles => ({ player: seat, here: room });

const ATTACK = {
  gives: ['attack', 'intruder', 'card', ...CREW],
  roles: ({ seat, weapon, intruder }: ArgsOf<Brinelock, 'attackDice'>, game: Dive): Roles =>
    Object.assign(inOwnRoom(game, seat), {
      intruder: intruder?.id,
      card: weapon,
      attack: weapon === undefined ? 'melee' : 'shot',
    }),
};

const diceOf = (dice: Dice, rolled: number, kept: number): Dice =>
  rolled === dice.rolled && kept === dice.kept ? dice : { rolled, kept };

function searchDial(id: string, says: string, figure: 'look' | 'keep'): Word {
  return dial('search', {
    id,
    says,
    about: msg('From 1 to 9.'),
    gives: CREW,
    roles: inRoom,
    turn(terms, change) {
      const changed = within(1, 9)(terms[figure], change);
      return changed === terms[figure] ? terms : { ...terms, [figure]: changed };
    },
  });
}

const ACTIONS = {
  move: msg('a move'),
  'move-carefully': msg('a careful move'),
  search: msg('a search'),
  shoot: msg('a shot'),
  melee: msg('melee'),
  'room-action': msg('a room’s action'),
  'use-item': msg('using an item'),
  'play-card': msg('playing a card'),
  'pick-up': msg('picking up'),
  trade: msg('a trade'),
  bang: msg('banging the pipes'),
  'set-turret': msg('setting a turret'),
};

export const DIALS: readonly Word[] = [
  dial('handSize', {
    id: 'hand-size',
    says: 'a crew member’s hand size',
    about: msg('What they draw up to in each round, after their wounds have shrunk it. From 0 to 12.'),
    gives: CREW,
    roles: ({ seat }, game) => inOwnRoom(game, seat),
    turn: within(0, 12),
  }),
  word({
    id: 'action-cost',
    kind: 'dial',
    says: 'the cost in cards of {actions, select, none {any action} other {{actions}}}',
    about: msg(
      'From 0 to 9. For a move, “this room” is the one that they would enter. Passing and dropping stay free.',
    ),
    blanks: { actions: blank.optional(blank.many(blank.pick(msg('action'), ACTIONS), 'or')) },
    gives: CREW,
    make:
      ({ actions }, { parts }) =>
      (change) =>
        parts.modify('cost', (cards, { seat, type, choice }, rule) => {
          const { game } = rule;
          const action = itemUsedBy(game, choice) === undefined ? type : 'use-item';
          if (type === 'drop' || !allows(actions, action)) return cards;
          return clamp(change(rule, moving(game, seat, choice) ?? inOwnRoom(game, seat), cards), 0, 9);
        }),
  }),
  dial('noise', {
    id: 'noise-danger',
    says: 'the highest noise roll that draws an intruder',
    about: msg('With the room’s noise tokens and any slime counted in. The roll is of one ordinary die.'),
    gives: CREW,
    roles: inRoom,
    turn: within(0, 6),
  }),
  dial('attackDice', {
    ...ATTACK,
    id: 'attack-dice',
    says: 'the dice rolled for an attack',
    about: msg('From 1 to 5. The attacker chooses the one that counts.'),
    turn(dice, change) {
      const rolled = within(1, MOST_DICE)(dice.rolled, change);
      return diceOf(dice, rolled, Math.min(rolled, dice.kept));
    },
  }),
  dial('attackDice', {
    ...ATTACK,
    id: 'dice-kept',
    says: 'the dice that count in an attack',
    about: msg('From 1 to 5. At least as many are rolled.'),
    turn(dice, change) {
      const kept = within(1, MOST_DICE)(dice.kept, change);
      return diceOf(dice, Math.max(kept, dice.rolled), kept);
    },
  }),
  dial('attackDamage', {
    ...ATTACK,
    id: 'attack-damage',
    says: 'the damage of an attack that lands',
    about: msg('A shot or melee, with its bonus. “The item” is the weapon.'),
    turn: within(0, 99),
  }),
  word({
    id: 'wounds-taken',
    kind: 'dial',
    says: `the wounds dealt to a crew member${BY_CAUSE}`,
    about: msg('Each time that they take any.'),
    blanks: { causes },
    gives: CREW,
    make:
      (blanks, { parts }) =>
      (change) =>
        parts.modify('wounds', (wounds, args, rule) =>
          allows(blanks.causes, args.cause) ? clamp(change(rule, inRoom(args), wounds), 0, 99) : wounds,
        ),
  }),
  dial('healing', {
    id: 'healing-done',
    says: 'the wounds that a crew member heals',
    about: msg('With a card, an item or a room, whoever the patient is.'),
    gives: CREW,
    roles: ({ seat }, game) => inOwnRoom(game, seat),
    turn: within(0, 99),
  }),
  searchDial('items-seen', 'the items that a search looks at', 'look'),
  searchDial('items-kept', 'the items that a search keeps', 'keep'),
  dial('reload', {
    id: 'ammo-added',
    says: 'the ammo that a reload adds',
    about: msg('“The item” is the weapon.'),
    gives: ['card'],
    roles: ({ weapon }) => ({ card: weapon }),
    turn: within(0, 99),
  }),
  dial('turretBreaks', {
    id: 'turret-strength',
    says: 'the damage that destroys a turret',
    about: msg('It is 1, and counts all damage from crew.'),
    gives: ['here'],
    roles: ({ room }) => ({ here: room }),
    turn: (breaks, change, { damage }) => breaks && damage >= change(1),
  }),
  word({
    id: 'water-rise',
    kind: 'dial',
    says: 'the rise of the water{faces, select, none {} other { on {faces}}}',
    about: msg('What the roll at each tide adds to the gauge. With no face named, a Miss counts too.'),
    blanks: { faces: blank.optional(faces) },
    make:
      (blanks, { parts }) =>
      (change) =>
        parts.modify('waterRise', (rise, { face }, rule) =>
          allows(blanks.faces, face) ? clamp(change(rule, {}, rise), 0, 99) : rise,
        ),
  }),
];
