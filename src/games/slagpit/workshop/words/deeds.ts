// What a rule can forbid.
import { msg, type Text } from '../../../../kernel/index.ts';
import { role, under, type Word } from '../../../../workshop/index.ts';
import { seatAt } from '../../base/fighters.ts';
import type { Hint } from '../../base/hints.ts';
import type { Bout, BoutAction } from '../../base/kit.ts';
import type { Frag } from '../../base/terms.ts';
import { word } from './common.ts';
import { HARM, harmRoles, SHOT, shotRoles } from './roles.ts';

const ofType =
  (...types: string[]) =>
  ({ type }: BoutAction): boolean =>
    types.includes(type);

/** `advise` gives the hints for a bot whom it binds. */
function ban(id: string, says: string, covers: (action: BoutAction) => boolean, advise?: (game: Bout) => Hint[]): Word {
  return word({
    ...{ id, says, kind: 'deed', gives: ['player'] },
    make:
      (_blanks, { parts }) =>
      (isForbidden, why) => {
        const ban = { covers, why, rule: parts.data.id };
        parts.modify('bans', (bans, { seat }, rule) => (isForbidden(rule, { player: seat }) ? [...bans, ban] : bans));
        if (advise) parts.hints.push((rule, seat) => (isForbidden(rule, { player: seat }) ? advise(rule.game) : []));
      },
  });
}

/** Something that follows from a frag. */
function sequel(id: string, says: string, about: Text, without: (frag: Frag) => Frag): Word {
  return word({
    ...{ id, says, about, kind: 'deed', gives: ['amount', ...HARM] },
    make:
      (_blanks, { parts }) =>
      (isForbidden) =>
        parts.modify('frag', (frag, _args, rule) =>
          isForbidden(rule, harmRoles(rule.game, frag.seat, frag.square, frag, frag.wounds)) ? without(frag) : frag,
        ),
  });
}

const FIGHTING: readonly Word[] = [
  ban('firing', 'firing', ({ traits }) => traits?.volley !== undefined),
  word({
    id: 'aiming',
    kind: 'deed',
    says: 'aiming at this square',
    about: msg('The victim is whoever stands on it.'),
    gives: ['shot-distance', 'shot-accuracy', 'here', ...SHOT, 'victim'],
    make:
      (_blanks, { parts }) =>
      (isForbidden) =>
        parts.modify('mayTarget', (may, { shot, target, distance }, rule) => {
          if (!may) return may;
          const roles = shotRoles(rule.game, shot, target, seatAt(rule.game, target));
          return !isForbidden(
            rule,
            Object.assign(roles, { 'shot-distance': distance, 'shot-accuracy': shot.accuracy }),
          );
        }),
  }),
  role('shot-distance', 'number', 'the distance of the shot'),
  role('shot-accuracy', 'number', 'the accuracy dice of the shot'),
  word({
    id: 'can-miss',
    kind: 'condition',
    says: 'the shot can miss',
    about: msg('It has an accuracy roll, unlike the survey rail’s.'),
    needs: ['shot-accuracy'],
    make: () => (env) => env.roles.sure === undefined,
  }),
  ban('shoving', 'shoving', ofType('shove')),
  ban('overheating', 'overheating', ofType('overheat')),
  ban('healing', 'playing medkits and blood to heal', ofType('heal', 'take-blood')),
  sequel(
    'leaving-drops',
    'a fragged fighter to leave anything behind',
    msg('Their weapons are discarded, and a flag goes home. The amount is the wounds of the attack.'),
    (frag) => ({ ...frag, drops: false }),
  ),
  sequel(
    'leaving-blood',
    'a fragged fighter to leave blood',
    msg('The amount is the wounds of the attack.'),
    (frag) => ({
      ...frag,
      blood: false,
    }),
  ),
  sequel('taking-credit', 'an attacker to take the credit for a frag', msg('A self-frag still counts.'), (frag) =>
    frag.by === frag.seat ? frag : { ...frag, by: null },
  ),
];

const MOVING: readonly Word[] = [
  ban('moving', 'moving', ({ traits }) => traits?.moves === true),
  ban('vaulting', 'vaulting', ofType('vault')),
  ban('teleporting', 'teleporting and blinking', ofType('teleport', 'blink')),
  word({
    id: 'spawning',
    kind: 'deed',
    says: 'spawning on this square',
    about: msg('With no spawn left, the fighter enters on the nearest floor that is allowed, or else waits.'),
    gives: ['player', 'here'],
    make:
      (_blanks, { parts }) =>
      (isForbidden) =>
        parts.modify(
          'maySpawn',
          (may, { seat, square }, rule) => may && !isForbidden(rule, { player: seat, here: square }),
        ),
  }),
  ban('pulling-lever', 'pulling a lever', ofType('pull-lever')),
];

const CARDS: readonly Word[] = [
  ban('searching', 'opening crates', ofType('open-crate'), ({ derived }) =>
    derived.squaresOf('crate').map((square) => ({ type: 'no-goal', square })),
  ),
  word({
    id: 'taking',
    kind: 'deed',
    says: 'taking a card from the floor',
    gives: ['here', 'card', 'player'],
    make:
      (_blanks, { parts }) =>
      (isForbidden) =>
        parts.modify(
          'mayTake',
          (may, { seat, loot }, rule) =>
            may && !isForbidden(rule, { player: seat, here: loot.square, card: loot.card }),
        ),
  }),
  ban('dropping', 'dropping weapons', ofType('drop')),
  ban('playing-gear', 'playing gear', ({ traits }) => traits?.gear !== undefined),
];

export const DEEDS: readonly Word[] = [
  ...under(msg('Fighting'), FIGHTING),
  ...under(msg('Moving'), MOVING),
  ...under(msg('Cards'), CARDS),
];
