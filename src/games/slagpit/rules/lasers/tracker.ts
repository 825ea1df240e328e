import { lasers } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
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
  relit: msg('No hit: lighting a field hits only once in a turn.'),
  stays: msg('No hit: a field hits once for each entry, not for each square.'),
  leaps: msg('No hit: a jump that succeeds clears it.'),
};

export default tracker(lasers, {
  referee: referee(lasers, {
    title: 'Does the laser hit?',
    fields: {
      fighter: SITUATIONS,
      held: field.flag('Someone is on the trigger', true),
    },
    answer({ fighter, held }, { dice }) {
      if (!held) return { text: msg('No hit: the field is out while nobody is on its trigger.') };
      if (fighter !== 'enters' && fighter !== 'caught') return { text: NO_HIT[fighter] };
      return {
        text: msg('Hit for {dice} dice. Armour does not help, and a frag scores for whoever is on the trigger.', {
          dice,
        }),
        roll: { count: dice, purpose: 'the laser’s damage' },
      };
    },
  }),
});
