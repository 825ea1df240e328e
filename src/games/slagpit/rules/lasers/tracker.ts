import { lasers } from './rule.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

const SITUATIONS = field.pick('The fighter', {
  enters: 'Enters the field',
  caught: 'Is in it as it is lit',
  relit: 'Is in it as it is lit again this turn',
  stays: 'Stays or moves inside it',
  leaps: 'Jumps over it',
});

const NO_HIT = {
  relit: 'lighting a field hits only once in a turn',
  stays: 'a field hits once for each entry, not for each square',
  leaps: 'a jump that succeeds clears it',
};

export default tracker(lasers, {
  referee: referee(lasers, {
    title: 'Does the laser hit?',
    fields: {
      fighter: SITUATIONS,
      held: field.flag('Someone is on the trigger', true),
    },
    answer({ fighter, held }, { dice }) {
      if (!held) return { text: 'No hit: the field is out while nobody is on its trigger.' };
      if (fighter !== 'enters' && fighter !== 'caught') return { text: `No hit: ${NO_HIT[fighter]}.` };
      return {
        text: `Hit for ${dice} dice. Armour does not help, and a frag scores for whoever is on the trigger.`,
        roll: { count: dice, purpose: 'the laser’s damage' },
      };
    },
  }),
});
