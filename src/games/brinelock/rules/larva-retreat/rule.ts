import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  crewIn,
  crewOf,
  FACES,
  HIT_FACES,
  intrudersIn,
  onFaces,
  TABLE_FACES,
  type AttackFace,
  type Brinelock,
  type IntruderKind,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface LarvaRetreatOptions {
  faces: readonly AttackFace[];
}

/** Whether an attack on a crew member calls for the roll. `crew` and `intruders` count all in the room. */
export function mayRetreat(attack: { larva: boolean; crew: number; intruders: number; kind: IntruderKind }): boolean {
  return attack.larva && attack.kind !== 'larva' && attack.crew === 1 && attack.intruders === 1;
}

export const larvaRetreat: Rule<Brinelock, LarvaRetreatOptions> = defineRule(brinelock, {
  id: 'larva-retreat',
  title: 'They spare their young',
  text: msg(
    'When you carry a larva and are alone with one adult, breeder or queen, roll before it attacks. It retreats ' +
      'instead on these faces: {faces}.',
  ),
  credit: CREDIT,
  sourceHeading: 'Infected with a larva growing',
  rulings: [msg('The faces are our own choice.'), msg('The roll comes before every kind of intruder attack.')],
  options: { faces: option.someOf('Faces on which it retreats', FACES, HIT_FACES) },
  modify: {
    retreatsInstead(table, { seat, intruder: { kind, room } }, { game, options }) {
      const larva = crewOf(game, seat).larva > 0;
      const attack = { larva, kind, crew: crewIn(game, room).length, intruders: intrudersIn(game, room).length };
      return mayRetreat(attack) && options.faces.length > 0
        ? { ...table, ...onFaces(options.faces, true as const) }
        : table;
    },
  },
  scene,
  remix,
  table: {
    page: 'slime',
    rulings: [
      msg('The faces that count as a hit are {faces}.'),
      'The roll comes before every kind of intruder attack.',
    ],
    options: { faces: { values: TABLE_FACES } },
  },
});
