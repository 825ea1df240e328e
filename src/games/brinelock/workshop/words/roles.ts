import { msg } from '../../../../kernel/index.ts';
import { role, type Word } from '../../../../workshop/index.ts';
import { word } from './common.ts';

export const ROLES: readonly Word[] = [
  role('attacker', 'player', 'the attacker'),
  role('here', 'place', 'this room'),
  role('intruder', 'intruder', 'the intruder'),
  role('card', 'card', 'the item'),
  role('amount', 'number', 'the amount'),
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
