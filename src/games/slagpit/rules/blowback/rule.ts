import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import { slagpit, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface BlowbackOptions {
  readonly assaultCannon: 'nuclear-only' | 'always';
  readonly woundsPerSquare: number;
}

/** The kinds of source that push whatever they are loaded with. */
export const ALWAYS_PUSH: readonly string[] = [
  'shotgun',
  'assault-shotgun',
  'pulse-rifle',
  'missile-launcher',
  'portable-nuke',
  'guided-nuke',
  'mine-dropper',
  'suicide-bomb',
  'barrel',
  'field-weapon',
  'automatic-weapon',
];

/** Whether a kind of source pushes. `hot` is for hot rounds, which the source calls nuclear. */
export function blowsBack(kind: string, hot: boolean, assaultCannon: BlowbackOptions['assaultCannon']): boolean {
  if (kind === 'assault-cannon') return hot || assaultCannon === 'always';
  return kind === 'heavy-assault-cannon' ? hot : ALWAYS_PUSH.includes(kind);
}

/** How far some wounds push. Count them before any are cancelled, and without bonus wounds. */
export function blowbackSquares(wounds: number, woundsPerSquare: number): number {
  return Math.ceil(wounds / woundsPerSquare);
}

export const blowback: Rule<Slagpit, BlowbackOptions> = defineRule(slagpit, {
  id: 'blowback',
  title: 'Blowback',
  text: msg(
    'Scatterers, the arc repeater, explosives, barrels, mounted guns{assaultCannon, select, always {, the forge cannon, and the siege cannon} other { and cannons}} with hot rounds throw their victim one square for every {woundsPerSquare, plural, one {wound} other {# wounds, rounded up}}. Count wounds before armour, and leave bonus wounds out.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Blowback; Blowback Weapon Table',
  rulings: [
    msg(
      'The forge cannon (the assault cannon) pushes {assaultCannon, select, always {with or without} other {only with}} hot rounds. The siege cannon always needs them.',
    ),
    msg('You fly clear over any hazards without rolling. Only the square where you come down can hurt you.'),
    msg(
      'You are thrown along a row or a column, whichever way you are already farther from the shooter or the burst. Where that leaves several ways, the attacker picks one, and a die picks for an automatic gun.',
    ),
    msg('You are pushed even if you cancel every wound, but not if you are fragged.'),
  ],
  options: {
    assaultCannon: option.oneOf('When the forge cannon pushes', ['nuclear-only', 'always']),
    woundsPerSquare: option.integer('Wounds for each square', 2, 1, 6),
  },
  modify: {
    knockback(squares, { cause: { source }, wounds }, { options: { assaultCannon, woundsPerSquare } }) {
      return blowsBack(source.kind, source.hot === true, assaultCannon)
        ? blowbackSquares(wounds, woundsPerSquare)
        : squares;
    },
  },
  scene,
  remix,
  table: {
    page: 'referees',
    text: msg(
      'Shotguns, the pulse rifle, explosives, barrels, mounted guns and cannons with nuclear rounds throw their victim ' +
        'one square for every {woundsPerSquare, plural, one {wound} other {# wounds, rounded up}}. Count wounds before ' +
        'armour, and leave bonus wounds out.',
    ),
    rulings: [
      msg(
        'The assault cannon pushes {assaultCannon, select, always {on every shot} other {only with nuclear rounds}}. ' +
          'The heavy assault cannon pushes only with nuclear rounds.',
      ),
      'You fly clear over any hazards without rolling. Only the square where you come down can hurt you.',
      'You are thrown along a row or a column, whichever way you are already farther from the shooter or the burst. Where that leaves several ways, the attacker picks one, and a die picks for an automatic gun.',
      'You are pushed even if you cancel every wound, but not if you are fragged.',
    ],
    options: { assaultCannon: { label: 'When the assault cannon pushes' } },
  },
});
