import { capitalised, withNumbers, type View } from '../../../kernel/index.ts';
import { BASE_NUMBERS } from '../../../games/slagpit/content/base-numbers.ts';
import { BUILD_LIMITS } from '../../../games/slagpit/content/frames.ts';
import { STANDARD } from '../../../games/slagpit/content/tunings.ts';
import type { Topic } from '../screen.ts';
import { KEY_HELP } from './keys.ts';
import type { SlagpitView } from './types.ts';

/** The base game in brief. Its figures are the game's own, with those that the bout in view has changed. */
export function basicsOf(view?: View): Topic[] {
  const { targets, ...usual } = STANDARD;
  const figures = { ...usual, numbers: { ...usual.numbers, target: 0 } };
  const { numbers: N, frames, perks, weapons, gear } = withNumbers(BASE_NUMBERS, figures, view?.numbers ?? {});
  const scoring = {
    teams: 'Free for all and teams: a frag scores 1, and fragging yourself or a team-mate costs 1.',
    domination: 'Domination: every control point earns 1 for the team that is standing on it at the end of a round.',
    'capture-the-flag': `Capture the flag: fetch the other team’s flag to your base. It counts only if your own flag is there. A fragged carrier drops it, and a flag left lying for ${N.flagRounds} rounds goes home.`,
  };

  const bout = view as SlagpitView | undefined;
  return [
    {
      id: 'turn',
      title: 'A turn',
      text: [
        `If you are not in the arena, pick an empty spawn. You arrive at full health, carrying a rivet gun and one plate. Then roll your speed dice and add ${N.stride}: that is how many movement points you have.`,
        `Move, fire, shove, take things and play gear in any order. Firing and shoving cost heat, and you have ${N.heat} each turn. Overheating, once a turn, buys 1 more, but wounds you if a die shows ${N.overheatWoundsOn} or less.`,
        'When you end your turn, automatic weapons fire, control points advance, and the scores are checked.',
      ],
    },
    {
      id: 'moving',
      title: 'Moving, vaulting and shoving',
      text: [
        `A step costs 1 point and is never diagonal. You may pass through fighters but not stop on one. Each square of acid that you enter deals ${N.acidDice} dice of damage, and lava ${N.lavaDice}.`,
        `A vault leaps straight over up to ${N.longestVault} squares, at least one of them a hazard, for 1 point a square. Roll your speed dice: with less than ${N.vaultPerSquare} for each square to clear, you land on the first hazard.`,
        'From a teleporter, 1 point takes you to any other that is free.',
        `A shove costs ${N.shoveHeat} heat and pushes the fighter next to you one square straight back. Whatever they land in is your doing.`,
      ],
    },
    {
      id: 'firing',
      title: 'Firing',
      text: [
        'Aim at something that you can see and your weapon can reach. The shot costs its heat and one ammo, and hits unless your accuracy dice total less than the distance.',
        `Roll the weapon's damage dice. Your target answers with ${N.healthDice} health dice, plus any for cover. Take their total from yours, divide by ${N.damagePerWound} and round up: those are the wounds. A shot that wounds at all also deals the weapon's bonus wounds.`,
        'Plates and medkits can cancel wounds as they land. Whoever runs out of health is fragged: their weapons and a blood counter drop, and they enter again on their next turn.',
      ],
    },
    {
      id: 'blasts',
      title: 'Blasts and barrels',
      text: [
        `A blast spreads from its centre as far as its radius, and loses ${N.blastFalloff} dice with every square. It spares only those whom the centre cannot see, so it can hurt you too. If you miss, it still goes off, as far along its line as the roll reached.`,
        `A shot or a blast sets a barrel off: ${N.barrelDice} dice, radius ${N.barrelBlast}. It may set off others, and all their frags go to the fighter who lit the first.`,
      ],
    },
    {
      id: 'pour',
      title: 'The pour',
      text: [
        `Once in ${N.pourEvery} rounds the channels are lava. They glow a round ahead, and whoever stands in one when the pour starts takes ${N.lavaDice} dice of damage.`,
        `Pull a lever, for ${N.leverHeat} heat, and the next round opens with a pour. Its first frags are yours.`,
      ],
    },
    {
      id: 'cards',
      title: 'Crates, weapons and gear',
      text: [
        `At a crate, look at ${N.crateCards} cards and keep one. Crates refill every round. You have room for your rivet gun, ${N.weaponLimit} other weapons and ${N.gearLimit} pieces of gear. It costs nothing to pick up what lies on your square.`,
        ...Object.values(weapons).map(
          ({ name, dice, heat, ammo, text }) =>
            `${capitalised(name)}: ${dice} dice, ${heat} heat, ${ammo ?? 'endless'} ammo. ${text}`,
        ),
        ...new Set(Object.values(gear).map(({ name, text }) => `${capitalised(name)}, one use: ${text}`)),
      ],
    },
    {
      id: 'frames',
      title: 'Frames',
      text: [
        `Pick a frame, or share ${BUILD_LIMITS.points} points among health, speed and accuracy and pick any perk.`,
        ...Object.values(frames).map(
          ({ name, health, speed, accuracy, perk }) =>
            `${name}: health ${health}, speed ${speed}, accuracy ${accuracy}. ${perks[perk].text}`,
        ),
      ],
    },
    {
      id: 'arena',
      title: 'Distance and sight',
      text: [
        'Distance is counted in steps, never diagonally, and straight through walls.',
        'Sight runs from the centre of one square to the centre of another. Walls, doors, barrels and rock block it, and fighters do not. A door costs nothing to pass, and one with an arrow opens only that way.',
      ],
    },
    {
      id: 'modes',
      title: 'Winning',
      text: bout
        ? [
            scoring[bout.mode === 'free-for-all' ? 'teams' : (bout.mode as keyof typeof scoring)],
            `In this bout, the first to ${bout.world.target} wins. After round ${bout.world.numbers.rounds} the highest score wins.`,
          ]
        : [
            `${scoring.teams} First to ${targets.teams}.`,
            `${scoring.domination} First to ${targets.domination}.`,
            `${scoring['capture-the-flag']} First to ${targets['capture-the-flag']} captures.`,
            `A house rule may set another target. After round ${N.rounds} the highest score wins.`,
          ],
    },
    {
      id: 'controls',
      title: 'Keys and taps',
      text: [
        'Tap a square to see what you can do there, and tap it again to do it. Point at a target, or hold a finger on it, for your exact chances. Tap anything else to read about it. Tap a card to use it. Drag, pinch or scroll to look about, and tap the arena to skip an animation.',
        KEY_HELP,
      ],
    },
  ];
}

/** The topic that explains each type of event and of action. */
export const TOPIC_OF: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    turn: 'round-began turn-began points-gained overheated overheat-rolled overheat reroll',
    moving: 'set-off moved move step vault vault-cleared vault-failed push-blocked teleport shove shoved',
    firing: 'fire fired shot-landed struck cancelled wounded fragged',
    blasts: 'burst',
    pour: 'pull-lever lever-pulled pour-began',
    cards: 'open-crate crate-opened card take drop refill heal healed load stim blink ghost-step mine-laid',
    modes: 'flag scored',
  }).flatMap(([topic, types]) => types.split(' ').map((type) => [type, topic])),
);
