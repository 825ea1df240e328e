// Effects that hurt, heal and change fighters.
import { english, msg, term, type Seat } from '../../../../kernel/index.ts';
import { blank, clamp, under, units, type Site, type Word } from '../../../../workshop/index.ts';
import { canTarget, shotOf } from '../../base/combat/aim.ts';
import { frag } from '../../base/combat/frag.ts';
import { shoot } from '../../base/combat/shoot.ts';
import { blast } from '../../base/combat/strike.ts';
import { wound } from '../../base/combat/wounds.ts';
import { fighterOf } from '../../base/fighters.ts';
import { withdraw } from '../../base/flow/turn.ts';
import { heal, healingsOf } from '../../base/healing.ts';
import type { Bout, Slagpit } from '../../base/kit.ts';
import { endure } from '../../base/movement/travel.ts';
import type { Source } from '../../content/content.ts';
import { amount, CREDIT, creditOf, dice, fighter, fighters, how, onBoard, signed, square } from './common.ts';
import { tell, whereIs, word } from './common.ts';
import { perk } from './fighters.ts';
import { HOUSE_RULE } from './roles.ts';

/** What the log blames for a rule's own wounds. */
function sourceOf({ parts: { data, title, wordings } }: Site<Slagpit>): Source {
  const words = msg('rule “{title}”', { title });
  const name = english(words);
  wordings.set(term(name).msgid, words);
  return { kind: HOUSE_RULE, name, rule: data.id };
}

function healBy(game: Bout, seat: Seat, most: number): void {
  const [healing] = healingsOf(game, seat, most);
  if (healing) heal(game, seat, healing);
}

function wounding(id: string, says: string, about: ReturnType<typeof msg>, slows?: true): Word {
  return word({
    ...{ id, says, about, kind: 'effect' },
    blanks: { who: fighters, amount },
    make(blanks, site) {
      const source = { ...sourceOf(site), slows };
      return (env) => {
        const [wounds, cause] = [blanks.amount(env), { source, by: creditOf(env) }];
        if (wounds > 0) for (const seat of blanks.who(env)) env.game.push(wound({ seat, wounds, cause }));
      };
    },
  });
}

const HEALING: readonly Word[] = [
  word({
    id: 'heal',
    kind: 'effect',
    says: 'heal {who} by {amount}',
    about: msg('Never past full health.'),
    blanks: { who: fighters, amount },
    make: (blanks) => (env) => {
      const most = blanks.amount(env);
      for (const seat of onBoard(env.game, blanks.who(env))) healBy(env.game, seat, most);
    },
  }),
  word({
    id: 'heal-fully',
    kind: 'effect',
    says: 'heal {who} fully',
    about: msg('Speed that was lost to darts comes back too.'),
    blanks: { who: fighters },
    make:
      ({ who }) =>
      (env) => {
        for (const seat of onBoard(env.game, who(env))) {
          const { build, health, slowed } = fighterOf(env.game, seat);
          if (health < build.health || slowed > 0)
            heal(env.game, seat, { health: build.health - health, speed: slowed });
        }
      },
  }),
];

const HURTING: readonly Word[] = [
  wounding(
    'wound',
    'wound {who} by {amount}',
    msg('With no roll. Plates and medkits can cancel it. {credit}', { credit: CREDIT }),
  ),
  word({
    id: 'hit',
    kind: 'effect',
    says: `hit {who} with ${units('dice', 'damage die', 'damage dice')}`,
    about: msg('They make a health roll, as against any damage. {credit}', { credit: CREDIT }),
    blanks: { who: fighters, dice },
    make(blanks, site) {
      const source = sourceOf(site);
      return (env) => {
        const [dice, cause] = [blanks.dice(env), { source, by: creditOf(env) }];
        for (const seat of blanks.who(env)) {
          const square = whereIs(env.game, seat);
          if (square !== undefined) env.game.push(endure({ seat, square, dice, cause }));
        }
      };
    },
  }),
  word({
    id: 'blast',
    kind: 'effect',
    says: `set off a blast on {where} with ${units('dice', 'die', 'dice')} and a radius of {radius}`,
    about: msg('It weakens with distance, stops at walls and sets barrels off. {credit}', { credit: CREDIT }),
    blanks: { where: square, dice: { ...dice, initial: 5 }, radius: blank.number(msg('radius'), 0, 8) },
    make:
      ({ where, dice, radius }) =>
      (env) => {
        const square = where(env);
        if (square === undefined) return;
        env.game.push(blast({ square, name: 'blast', dice: dice(env), radius: radius(env), by: creditOf(env) }));
      },
  }),
  word({
    id: 'frag',
    kind: 'effect',
    says: 'frag {who}',
    about: CREDIT,
    blanks: { who: fighters },
    make({ who }, site) {
      const source = sourceOf(site);
      return (env) => {
        for (const seat of onBoard(env.game, who(env))) frag(env.game, seat, { source, by: creditOf(env) });
      };
    },
  }),
  wounding('slow', 'slow {who} by {amount}', msg('They lose speed as to a dart, until they are fragged.'), true),
  word({
    id: 'shoot',
    kind: 'effect',
    says: 'give {who} a free shot at {target} with {weapon}',
    about: msg(
      'Only if the target is in sight and in range. It takes no heat or ammo, and they need not hold the weapon.',
    ),
    blanks: { who: fighter, target: fighter, weapon: blank.term('card', msg('weapon'), { initial: 'named-card' }) },
    make: (blanks) => (env) => {
      const [{ game }, seat] = [env, blanks.who(env)];
      const [weapon, target] = [game.derived.weapons[blanks.weapon(env) ?? ''], whereIs(game, blanks.target(env))];
      if (seat === undefined || whereIs(game, seat) === undefined || target === undefined) return;
      if (!weapon || !['sight', 'lob', undefined].includes(weapon.aim)) return;
      const shot = shotOf(game, seat, weapon);
      if (canTarget(game, shot, target)) game.push(shoot({ shot, targets: [target] }));
    },
  }),
  word({
    id: 'lose',
    kind: 'effect',
    says: 'put {who} out of the game',
    about: msg(
      'They leave the board and never spawn again. The last side with a fighter in the game wins, as a turn ends.',
    ),
    blanks: { who: fighters },
    make:
      ({ who }) =>
      (env) => {
        const { game } = env;
        for (const seat of who(env).filter((each) => !fighterOf(game, each).out)) {
          withdraw(game, seat);
          fighterOf(game, seat).out = true;
          tell(game, 'put-out', { seat }, () => msg('{name} is out of the game.', { name: game.name(seat) }));
        }
      },
  }),
];

const STATS = { health: msg('full health'), speed: msg('speed'), accuracy: msg('accuracy') };
const MOST_STAT = 12;

const BUILDING: readonly Word[] = [
  word({
    id: 'change-stat',
    kind: 'effect',
    says: 'for the rest of the game, {how} the {stat} of {who} by {amount}',
    about: msg('It stays between 1 and {most}. Health rises with full health.', { most: MOST_STAT }),
    blanks: { how, stat: blank.pick(msg('figure'), STATS), who: fighters, amount },
    make: (blanks) => (env) => {
      const [{ game }, { stat }, change] = [env, blanks, signed(blanks.how, blanks.amount(env))];
      for (const seat of blanks.who(env)) {
        const fighter = fighterOf(game, seat);
        const before = fighter.build[stat];
        const value = clamp(before + change, Math.min(1, before), Math.max(MOST_STAT, before));
        if (value === before) continue;
        fighter.build = { ...fighter.build, [stat]: value };
        const gain = stat === 'health' && fighter.square !== null ? Math.max(0, value - before) : 0;
        fighter.health = Math.min(fighter.health + gain, fighter.build.health);
        fighter.slowed = Math.min(fighter.slowed, fighter.build.speed);
        tell(game, 'stat-changed', { seat, stat, value }, () =>
          msg('The {stat} of {name} is now {value}.', { stat: STATS[stat], name: game.name(seat), value }),
        );
      }
    },
  }),
  word({
    id: 'set-perk',
    kind: 'effect',
    says: 'change the perk of {who} to {perk}',
    blanks: { who: fighters, perk },
    make: (blanks) => (env) => {
      const { game } = env;
      for (const seat of blanks.who(env)) {
        const fighter = fighterOf(game, seat);
        if (fighter.build.perk === blanks.perk) continue;
        fighter.build = { ...fighter.build, perk: blanks.perk };
        tell(game, 'perk-changed', { seat, perk: blanks.perk }, () =>
          msg('{name} is now {perk}.', { name: game.name(seat), perk: perk.values[blanks.perk] }),
        );
      }
    },
  }),
];

export const HARMS: readonly Word[] = [
  ...under(msg('Fighting'), [...HEALING, ...HURTING]),
  ...under(msg('Fighters'), BUILDING),
];
