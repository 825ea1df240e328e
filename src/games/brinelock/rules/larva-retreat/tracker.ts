import { INTRUDER_KINDS } from '../../content/schema.ts';
import { larvaRetreat, mayRetreat } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { deed, verdict } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { labelsOf } from '../../../../companion/table/words.ts';
import { attackRoll } from '../../../../companion/survival/attack-die.ts';

const fields = {
  kind: field.pick('The attacker', labelsOf(INTRUDER_KINDS.filter((kind) => kind !== 'larva'))),
  crew: field.integer('Crew in the room', 1, 1, 5),
  intruders: field.integer('Intruders in the room', 1, 1, 12),
};

const attack = deed('larva-retreat', {
  label: 'Attacked with a larva inside',
  fields,
  dice: ({ kind, crew, intruders }) =>
    mayRetreat({ larva: true, kind, crew, intruders }) ? attackRoll(msg('the intruder’s retreat')) : undefined,
  judge({ table, kind }, [face]) {
    return verdict(optionsOf(table, larvaRetreat).faces.some((each) => each === face) ? 'retreats' : 'attacks', {
      retreats: {
        text: msg(
          '{kind, select, adult {The adult} breeder {The breeder} other {The queen}} retreats, and does not attack.',
          { kind },
        ),
      },
      attacks: {
        text: msg(
          '{rolled, select, true {} other {There is no roll unless the two are alone. }}{kind, select, adult {The adult} breeder {The breeder} other {The queen}} attacks as usual.',
          { rolled: face !== undefined, kind },
        ),
      },
    });
  },
});

export default tracker(larvaRetreat, { deeds: [attack] });
