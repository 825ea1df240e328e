import { boobyTraps } from './rule.ts';
import { trapDamage } from './figures.ts';
import { msg, type Text } from '../../../../kernel/index.ts';
import { choice, deed, rowDeed, type Deed, type RowDeed } from '../../../../companion/table/deed.ts';
import type { Row } from '../../../../companion/table/ledger.ts';
import { optionsOf } from '../../../../companion/table/tracker.ts';
import type { Outcome } from '../../../../companion/table/types.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { IN_SUPPLY, lies, traps, type Trap } from './tracker.traps.ts';

/** One figure at a time, so that nobody need count them beforehand. */
export const blast: Deed = deed('trap-blast', {
  label: 'The trap goes off',
  place: 'none',
  dice: () => attackRoll(msg('one figure in the room')),
  judge({ table }, [face]) {
    const taken = lookUp(trapDamage(optionsOf(table, boobyTraps)), face) ?? 0;
    return choice(
      taken > 0
        ? msg('This figure takes {count, plural, one {# wound} other {# wounds}}, or {count} damage.', { count: taken })
        : msg('This figure is unhurt.'),
      { text: msg('No figure is left to roll.') },
      { text: msg('The next figure rolls.'), then: [blast()] },
    );
  },
});

export const goOff: RowDeed = rowDeed(traps, 'trap-goes-off', {
  label: 'Go off',
  place: 'none',
  when: lies('placed'),
  perform: ({ row }) => [traps.set(row.id, IN_SUPPLY), blast()],
});

export const goesOff = ({ id }: Row<Trap>, text: Text): Outcome => ({ text, then: [goOff({ row: id })] });
