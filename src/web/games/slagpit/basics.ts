import { withNumbers, type View } from '../../../kernel/index.ts';
import { BASE_NUMBERS } from '../../../games/slagpit/content/base-numbers.ts';
import { textOfCard, textOfPerk } from '../../../games/slagpit/content/card-text.ts';
import { BUILD_LIMITS } from '../../../games/slagpit/content/frames.ts';
import { FIGURES } from '../../../games/slagpit/content/tunings.ts';
import { caption, inWords, t } from '../../app/language.ts';
import type { Topic } from '../screen.ts';
import { KEY_HELP } from './keys.ts';
import type { SlagpitView } from './types.ts';
import { titleOf, weaponInWords } from './words.ts';

/** The base game in brief. Its figures are the game's own, with those that the bout in view has changed. */
export function basicsOf(view?: View): Topic[] {
  const { targets, ...usual } = FIGURES[view?.tuning ?? 'standard'];
  const figures = { ...usual, numbers: { ...usual.numbers, target: 0 } };
  const { numbers: N, frames, perks, weapons, gear } = withNumbers(BASE_NUMBERS, figures, view?.numbers ?? {});
  const scoring = {
    teams: t('Free for all and teams: a frag scores 1, and fragging yourself or a team-mate costs 1.'),
    domination:
      N.scoreOnTurn > 0
        ? t(
            'Domination: from round {round}, a fighter who begins their turn on a control point earns 1 for their team.',
            { round: N.truceRounds + 2 },
          )
        : t('Domination: every control point earns 1 for the team that is standing on it at the end of a round.'),
    'capture-the-flag': t(
      'Capture the flag: fetch the other team’s flag to your base. It counts only if your own flag is there. A fragged carrier drops it, and a flag left lying for {flagRounds} rounds goes home.',
      { flagRounds: N.flagRounds },
    ),
  };

  const bout = view as SlagpitView | undefined;
  return [
    {
      id: 'turn',
      title: t('A turn'),
      text: [
        t(
          'If you are not in the arena, pick an empty spawn. You arrive at full health, carrying a rivet gun and one plate. Then roll your speed dice and add {stride}: that is how many movement points you have.',
          { stride: N.stride },
        ),
        t(
          'Move, fire, shove, take things and play gear in any order. Firing and shoving cost heat, and you have {heat} each turn. Overheating, once a turn, buys 1 more, but wounds you if a die shows {overheatWoundsOn} or less.',
          { heat: N.heat, overheatWoundsOn: N.overheatWoundsOn },
        ),
        t('When you end your turn, automatic weapons fire and control points advance.'),
        ...(N.truceRounds > 0
          ? [
              t(
                '{rounds, plural, one {Round 1 is} other {The first # rounds are}} a truce: nobody may fire, shove, overheat or pull a lever.',
                { rounds: N.truceRounds },
              ),
            ]
          : []),
      ],
    },
    {
      id: 'moving',
      title: t('Moving, vaulting and shoving'),
      text: [
        t(
          'A step costs 1 point and is never diagonal. You may pass through fighters but not stop on one. Each square of acid that you enter deals {acidDice} dice of damage, and lava {lavaDice}.',
          { acidDice: N.acidDice, lavaDice: N.lavaDice },
        ),
        t(
          'A vault leaps straight over up to {longestVault} squares, at least one of them a hazard, for 1 point a square. Roll your speed dice: with less than {vaultPerSquare} for each square to clear, you land on the first hazard.',
          { longestVault: N.longestVault, vaultPerSquare: N.vaultPerSquare },
        ),
        t('From a teleporter, 1 point takes you to any other that is free.'),
        t(
          'A shove costs {shoveHeat} heat and pushes the fighter next to you one square straight back. Whatever they land in is your doing.',
          { shoveHeat: N.shoveHeat },
        ),
      ],
    },
    {
      id: 'firing',
      title: t('Firing'),
      text: [
        t(
          'Aim at something that you can see and your weapon can reach. The shot costs its heat and one ammo, and hits unless your accuracy dice total less than the distance.',
        ),
        t(
          "Roll the weapon's damage dice. Your target answers with {healthDice} health dice, plus any for cover. Take their total from yours, divide by {damagePerWound} and round up: those are the wounds. A shot that wounds at all also deals the weapon's bonus wounds.",
          { healthDice: N.healthDice, damagePerWound: N.damagePerWound },
        ),
        t(
          'Plates and medkits can cancel wounds as they land. Whoever runs out of health is fragged: their weapons and a blood counter drop, and they enter again on their next turn.',
        ),
      ],
    },
    {
      id: 'blasts',
      title: t('Blasts and barrels'),
      text: [
        t(
          'A blast spreads from its centre as far as its radius, and loses {blastFalloff} dice with every square. It spares only those whom the centre cannot see, so it can hurt you too. If you miss, it still goes off, as far along its line as the roll reached.',
          { blastFalloff: N.blastFalloff },
        ),
        t(
          'A shot or a blast sets a barrel off: {barrelDice} dice, radius {barrelBlast}. It may set off others, and all their frags go to the fighter who lit the first.',
          { barrelDice: N.barrelDice, barrelBlast: N.barrelBlast },
        ),
      ],
    },
    {
      id: 'pour',
      title: t('The pour'),
      text: [
        t(
          'Once in {pourEvery} rounds the channels are lava. They glow a round ahead, and whoever stands in one when the pour starts takes {lavaDice} dice of damage.',
          { pourEvery: N.pourEvery, lavaDice: N.lavaDice },
        ),
        t('Pull a lever, for {leverHeat} heat, and the next round opens with a pour. Its first frags are yours.', {
          leverHeat: N.leverHeat,
        }),
      ],
    },
    {
      id: 'cards',
      title: t('Crates, weapons and gear'),
      text: [
        t(
          'At a crate, look at {crateCards} cards and keep one. You have room for your rivet gun, {weaponLimit} other weapons and {gearLimit} pieces of gear. It costs nothing to pick up what lies on your square.',
          { crateCards: N.crateCards, weaponLimit: N.weaponLimit, gearLimit: N.gearLimit },
        ),
        t(
          '{rounds, plural, =0 {Crates refill every round.} one {A crate that you open stays empty until the end of your next turn.} other {A crate that you open stays empty until you have had # more turns.}}',
          { rounds: N.crateRounds },
        ),
        ...Object.values(weapons).map((weapon) =>
          t('{name}: {text}', { name: titleOf(weapon), text: weaponInWords(weapon) }),
        ),
        ...new Set(
          Object.values(gear).map((piece) =>
            t('{name}, one use: {text}', { name: titleOf(piece), text: textOfCard(piece) }),
          ),
        ),
      ],
    },
    {
      id: 'frames',
      title: t('Frames'),
      text: [
        t('Pick a frame, or share {points} points among health, speed and accuracy and pick any perk.', {
          points: BUILD_LIMITS.points,
        }),
        ...Object.values(frames).map(({ name, health, speed, accuracy, perk }) =>
          t('{name}: health {health}, speed {speed}, accuracy {accuracy}. {text}', {
            name: caption(name),
            health,
            speed,
            accuracy,
            text: textOfPerk({ perks, numbers: N }, perk),
          }),
        ),
      ],
    },
    {
      id: 'arena',
      title: t('Distance and sight'),
      text: [
        t('Distance is counted in steps, never diagonally, and straight through walls.'),
        t(
          'Sight runs from the centre of one square to the centre of another. Walls, doors, barrels and rock block it, and fighters do not. A door costs nothing to pass, and one with an arrow opens only that way.',
        ),
      ],
    },
    {
      id: 'modes',
      title: t('Winning'),
      text: [
        ...(bout
          ? [
              scoring[bout.mode === 'free-for-all' ? 'teams' : (bout.mode as keyof typeof scoring)],
              t('In this bout, the first to {target} wins. After round {rounds} the highest score wins.', {
                target: bout.world.target,
                rounds: bout.world.numbers.rounds,
              }),
            ]
          : [
              ...Object.values(scoring),
              t(
                'The target is {alone} in a free-for-all, {teams} in teams, {domination} in domination and {flags} in capture the flag.',
                {
                  alone: targets['free-for-all'],
                  teams: targets.teams,
                  domination: targets.domination,
                  flags: targets['capture-the-flag'],
                },
              ),
              t('A house rule may set another target. After round {rounds} the highest score wins.', {
                rounds: N.rounds,
              }),
            ]),
        N.equalTurns > 0
          ? t('You win with the target and a clear lead as a round ends, so everyone gets as many turns.')
          : t('You win with the target and a clear lead as any turn ends.'),
      ],
    },
    {
      id: 'controls',
      title: t('Keys and taps'),
      text: [
        t(
          'Tap a square to see what you can do there, and tap it again to do it. Point at a target, or hold a finger on it, for your exact chances. Tap anything else to read about it. Tap a card to use it. Drag, pinch or scroll to look about, and tap the arena to skip an animation.',
        ),
        inWords(KEY_HELP),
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
