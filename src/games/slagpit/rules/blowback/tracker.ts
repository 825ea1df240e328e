import { blowback, ALWAYS_PUSH, blowbackSquares, blowsBack } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { labelsOf } from '../../../../companion/table/words.ts';

const SOURCES = field.pick(
  'Source',
  labelsOf([...ALWAYS_PUSH, 'assault-cannon', 'heavy-assault-cannon', 'anything-else']),
);

export default tracker(blowback, {
  referee: referee(blowback, {
    title: 'How far is the push?',
    fields: {
      wounds: field.integer('Wounds, before armour and without bonus wounds', 1, 0, 99),
      source: SOURCES,
      nuclear: field.flag('A cannon fired nuclear rounds'),
    },
    answer({ source, nuclear, wounds }, { assaultCannon, woundsPerSquare }) {
      if (!blowsBack(source, nuclear, assaultCannon)) return { text: msg('No push: that source has no blowback.') };
      if (wounds === 0) return { text: msg('No push without a wound.') };
      return {
        text: msg(
          'Pushed {count, plural, one {# square} other {# squares}} straight away from the attack, unless fragged.',
          { count: blowbackSquares(wounds, woundsPerSquare) },
        ),
      };
    },
  }),
});
