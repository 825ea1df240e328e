import { msg } from '../../../../kernel/index.ts';
import { blank, role, type Word } from '../../../../workshop/index.ts';
import { levelOf, ROOMS } from '../../base/layout.ts';
import { word } from './common.ts';

export const ROLES: readonly Word[] = [
  role('attacker', 'player', 'the attacker'),
  role('here', 'place', 'this room'),
  role('intruder', 'intruder', 'the intruder'),
  role('card', 'card', 'the item'),
  role('amount', 'number', 'the amount'),
  word({
    id: 'attack-is',
    kind: 'condition',
    says: 'the attack is {kind}',
    needs: ['attack'],
    sight: 'nothing',
    blanks: { kind: blank.pick(msg('attack'), { shot: msg('a shot'), melee: msg('melee') }) },
    make: (blanks) => (env) => env.roles.attack === blanks.kind,
  }),
  word({
    id: 'that-level',
    kind: 'places',
    says: 'every room on that level',
    needs: ['level'],
    sight: 'nothing',
    make: () => (env) => ROOMS.filter((room) => levelOf(room) === env.roles.level),
  }),
  word({
    id: 'careful',
    kind: 'condition',
    says: 'they came in carefully',
    about: msg('It is never so in the fire phase.'),
    needs: ['careful'],
    sight: 'nothing',
    make: () => (env) => env.roles.careful === 1,
  }),
];
