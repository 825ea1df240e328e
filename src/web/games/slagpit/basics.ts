import { GEAR, WEAPONS } from '../../../games/slagpit/content/cards.ts';
import { BUILD_LIMITS, FRAMES, PERK_TERMS } from '../../../games/slagpit/content/frames.ts';
import { NUMBERS as N, TARGETS } from '../../../games/slagpit/content/numbers.ts';
import type { Topic } from '../screen.ts';
import { KEY_HELP } from './keys.ts';
import { capitalised } from './words.ts';

/** The base game in brief. Its figures are the game's own, so that retuning cannot leave them behind. */
export const BASICS: readonly Topic[] = [
  {
    id: 'turn',
    title: 'A turn',
    text: [
      `A fighter who is off the board enters at a free spawn, healed, with a rivet gun and a plate. Then the speed dice are rolled: their sum plus ${N.stride} is the movement points for the turn.`,
      `Move, fire, shove, take things and play gear in any order. Firing and shoving cost heat, and you have ${N.heat} each turn. Once in a turn you may overheat for 1 more, and take a wound if a die shows ${N.overheatWoundsOn} or less.`,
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
      'Pick a square in sight and in range, and spend the heat and one ammo. Roll your accuracy dice: a sum of at least the distance hits.',
      `Roll the weapon's damage dice. The target rolls ${N.healthDice} health dice, and more for cover. Every ${N.damagePerWound} points by which the damage is higher, rounded up, are a wound. If there is any, the weapon's bonus wounds are added.`,
      'The target may spend plates and medkits to cancel wounds. At 0 health a fighter is fragged: their weapons and a blood counter drop, and they enter again on their next turn.',
    ],
  },
  {
    id: 'blasts',
    title: 'Blasts and barrels',
    text: [
      `A blast hurts everyone within its radius and in sight of its centre, you too, with ${N.blastFalloff} dice fewer for each square out. A blast weapon that misses bursts as far along its line as the roll reached.`,
      `A barrel that is hit, or caught in a blast, bursts for ${N.barrelDice} dice with radius ${N.barrelBlast}. A whole chain is credited to whoever began it.`,
    ],
  },
  {
    id: 'pour',
    title: 'The pour',
    text: [
      `Once in ${N.pourEvery} rounds the channels are lava. They glow a round ahead, and whoever stands in one when the pour starts takes ${N.lavaDice} dice of damage.`,
      `On a lever, ${N.leverHeat} heat brings the pour on at the start of the next round, and its frags are yours.`,
    ],
  },
  {
    id: 'cards',
    title: 'Crates, weapons and gear',
    text: [
      `At a crate, look at ${N.crateCards} cards and keep one. It is then empty until the next round. You can hold ${N.weaponLimit} weapons beside the rivet gun, and ${N.gearLimit} pieces of gear. Taking things from the floor is free.`,
      ...Object.values(WEAPONS).map(
        ({ name, dice, heat, ammo, text }) =>
          `${capitalised(name)}: ${dice} dice, ${heat} heat, ${ammo ?? 'endless'} ammo. ${text}`,
      ),
      ...new Set(Object.values(GEAR).map(({ name, text }) => `${capitalised(name)}, one use: ${text}`)),
    ],
  },
  {
    id: 'frames',
    title: 'Frames',
    text: [
      `Pick a frame, or share ${BUILD_LIMITS.points} points among health, speed and accuracy and pick any perk.`,
      ...Object.values(FRAMES).map(
        ({ name, health, speed, accuracy, perk }) =>
          `${name}: health ${health}, speed ${speed}, accuracy ${accuracy}. ${PERK_TERMS[perk].text}`,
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
    text: [
      `Free for all and teams: a frag scores 1, and fragging yourself or a team-mate costs 1. First to ${TARGETS.teams}.`,
      `Domination: when a round ends, a team scores 1 for each control point that it stands on. First to ${TARGETS.domination}.`,
      `Capture the flag: bring their flag to your base while yours is home. A fragged carrier drops it, and a flag left lying for ${N.flagRounds} rounds goes home. First to ${TARGETS['capture-the-flag']} captures.`,
      `After round ${N.rounds} the highest score wins.`,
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

/** The topic that explains each type of event and of action. */
export const TOPIC_OF: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    turn: 'round-began turn-began points-gained overheated overheat reroll',
    moving: 'set-off moved move step vault vault-failed teleport shove shoved',
    firing: 'fire fired shot-landed struck cancelled wounded fragged',
    blasts: 'burst',
    pour: 'pull-lever lever-pulled pour-began',
    cards: 'open-crate crate-opened card take drop refill heal healed load stim blink ghost-step mine-laid',
    modes: 'flag scored',
  }).flatMap(([topic, types]) => types.split(' ').map((type) => [type, topic])),
);
