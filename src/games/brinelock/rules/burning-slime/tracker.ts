import { ON_A_HIT } from '../../base/dice.ts';
import { burningSlime } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { deed, verdict } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { getSlimed, slimeBoard } from '../../../../companion/survival/slime.ts';

const enter = deed('burning-slime', {
  label: 'Enter a burning slime room',
  fields: { who: field.player('Who enters?') },
  dice: ({ who }) => attackRoll(msg('the burning slime'), who),
  judge: ({ table, who }, [face]) =>
    verdict(lookUp(ON_A_HIT, face) ? 'slimed' : 'clean', {
      slimed: { text: msg('{name} is slimed.', { name: table.name(who) }), then: [getSlimed({ row: who })] },
      clean: { text: msg('{name} is not slimed.', { name: table.name(who) }) },
    }),
});

export default tracker(burningSlime, {
  shares: [slimeBoard],
  deeds: [enter],
});
