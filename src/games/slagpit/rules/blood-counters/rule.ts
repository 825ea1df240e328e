import { defineRule, msg, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  BLOOD,
  fighterOf,
  gearOf,
  heal,
  healingName,
  healingsOf,
  slagpit,
  squareOf,
  type Bout,
  type Healing,
  type Slagpit,
} from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { scene } from './scene.ts';

export interface BloodCountersOptions {
  readonly overkill: number;
}

/** The wounds of one attack that make a frag an overkill. */
export function overkillWounds(printedHealth: number, { overkill }: BloodCountersOptions): number {
  return overkill * printedHealth;
}

/** `wounds` is the attack’s whole total: with its bonus, and with nothing cancelled. */
export function isOverkill(wounds: number, printedHealth: number, options: BloodCountersOptions): boolean {
  return wounds >= overkillWounds(printedHealth, options);
}

/** The place in the loot of a blood counter under a fighter, or -1. */
function bloodUnder(game: Bout, seat: Seat): number {
  const here = squareOf(game, seat);
  return game.world.loot.findIndex(({ card, square }) => square === here && card === BLOOD);
}

const takeBlood = slagpit.action<{ type: 'take-blood' } & Healing>({
  type: 'take-blood',
  label: msg('Take the blood'),
  offer(game, seat) {
    if (bloodUnder(game, seat) < 0) return [];
    return healingsOf(game, seat, gearOf(game, BLOOD).amount).map((healing) => ({ type: 'take-blood', ...healing }));
  },
  whyNot: (game, seat) => (bloodUnder(game, seat) < 0 ? undefined : msg('You are unhurt, so you must leave it.')),
  describe: (_game, _seat, healing) => ({
    label: msg('Take the blood: regain {healing}', { healing: healingName(healing) }),
  }),
  perform(game, seat, healing) {
    game.world.loot.splice(bloodUnder(game, seat), 1);
    heal(game, seat, healing);
  },
});

const overkill = slagpit.event<{ seat: Seat }>('overkill', ({ seat }, game) =>
  msg('Overkill: {name} leaves no blood.', { name: game.name(seat) }),
);

export const bloodCounters: Rule<Slagpit, BloodCountersOptions> = defineRule(slagpit, {
  id: 'blood-counters',
  title: 'Blood counters',
  text: msg(
    'You cannot carry blood: it heals you on the spot, and you may take it only when you are hurt. An attack that deals at least {overkill, plural, =1 {} other {# times }}its victim’s printed health is an overkill, and leaves no blood.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Blood Counters',
  rulings: [
    msg('An overkill goes by the attack’s whole total. Bonus wounds are part of it, and armour takes nothing off.'),
  ],
  options: { overkill: option.integer('Wounds for an overkill, for each point of printed health', 4, 1, 12) },
  modify: {
    mayTake: (may, { loot }) => may && loot.card !== BLOOD,
    frag: (frag, _args, { game, options }) =>
      isOverkill(frag.wounds, fighterOf(game, frag.seat).build.health, options) ? { ...frag, blood: false } : frag,
  },
  on: {
    died({ seat, wounds }, { game, options }) {
      if (isOverkill(wounds, fighterOf(game, seat).build.health, options)) game.emit(overkill, { seat });
    },
  },
  actions: [takeBlood],
  hints: () => [{ type: 'choice', choice: takeBlood.type, worth: 1 }],
  scene,
  table: { page: 'referees' },
});
