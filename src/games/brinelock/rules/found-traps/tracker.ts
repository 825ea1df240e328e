import { ON_A_HIT } from '../../base/dice.ts';
import { STATUSES } from '../../base/world.ts';
import { foundTraps } from './rule.ts';
import { msg, must, type Text } from '../../../../kernel/index.ts';
import { choice, deed, verdict, type Doing } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { labelsOf } from '../../../../companion/table/words.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { enter } from '../booby-traps/tracker.entering.ts';
import { IN_SUPPLY, traps } from '../booby-traps/tracker.traps.ts';

const finding = {
  room: field.text('Room'),
  who: field.player('Who turns it up?'),
  careful: field.flag('Entering carefully'),
};

const spareSet = (table: Table): number | undefined => traps.rows(table).find(({ where }) => where === 'supply')?.id;

const refuse = ({ table }: Doing): Text | undefined =>
  spareSet(table) === undefined ? msg('With no trap set in the supply, there is no trap to find.') : undefined;

const DRAWS = field.pick('Status', labelsOf(['by-the-app', ...STATUSES]));

const lay = deed('lay-found-trap', {
  label: 'Lay the trap',
  place: 'none',
  fields: { ...finding, drawn: DRAWS },
  refuse,
  perform({ table, who, careful, room, drawn }) {
    const row = must(spareSet(table));
    const status = drawn === 'by-the-app' ? table.stream('traps').pick(STATUSES) : drawn;
    return [
      traps.set(row, { ...IN_SUPPLY, where: 'placed', room, status, revealed: true }),
      enter({ row, who, careful }),
    ];
  },
});

const draw = deed('draw-found-trap', {
  label: 'A trap left behind',
  place: 'none',
  fields: finding,
  judge: ({ values }) =>
    choice(
      msg('Its status is drawn at random.'),
      { text: msg('The app draws it.'), then: [lay(values)] },
      ...STATUSES.map((drawn) => ({
        text: msg('We drew {status, select, green {green} yellow {yellow} other {red}}.', { status: drawn }),
        then: [lay({ ...values, drawn })],
      })),
    ),
});

const turnUp = deed('find-trap', {
  label: 'A room that may hide a trap',
  fields: finding,
  refuse,
  dice: ({ who }) => attackRoll(msg('a trap left behind'), who),
  judge: ({ values }, [face]) =>
    verdict(lookUp(ON_A_HIT, face) ? 'found' : 'none', {
      found: { text: msg('There is a trap in the room.'), then: [draw(values)] },
      none: { text: msg('There is no trap.') },
    }),
});

export default tracker(foundTraps, {
  deeds: [turnUp, draw, lay],
  readouts: (table) => [
    {
      label: msg('Roll for a trap at'),
      text: msg('search value {searches}', { searches: optionsOf(table, foundTraps).searches }),
    },
  ],
});
