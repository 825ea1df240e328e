import { doubleSlimed, hazardWounds } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { rowDeed, verdict } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { note } from '../../../../companion/table/log.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { slime, slimeBoard } from '../../../../companion/survival/slime.ts';

const hazards = slime.extend<{ hazard: boolean }>({
  columns: { hazard: field.flag('Hazard token') },
  describe: ({ hazard }) => (hazard ? msg('Hazard token') : undefined),
});

const pass = rowDeed(hazards, 'pass', {
  label: 'Pass',
  when: ({ row }) => row.hazard,
  dice: ({ row }) => attackRoll(msg('the hazard token'), row.id),
  judge({ table, row }, [face]) {
    const options = optionsOf(table, doubleSlimed);
    return verdict(lookUp(hazardWounds(options), face) ? 'wounded' : 'unhurt', {
      wounded: {
        text: msg('{name} takes {count, plural, one {# wound} other {# wounds}}.', {
          name: table.name(row.id),
          count: options.wounds,
        }),
      },
      unhurt: { text: msg('{name} is unhurt.', { name: table.name(row.id) }) },
    });
  },
});

export default tracker(doubleSlimed, {
  shares: [slimeBoard],
  ledgers: [hazards],
  deeds: [pass],
  reminders: (table) =>
    hazards
      .rows(table)
      .filter(({ hazard }) => hazard)
      .map(({ id }) => ({
        who: id,
        text: msg('{name} has a hazard token: roll on passing.', { name: table.name(id) }),
        tap: pass({ row: id }),
      })),
  on: {
    slimedAgain({ who }, { game }) {
      const row = hazards.row(game, who);
      if (!row.hazard) note(game, msg('{name} gains a hazard token.', { name: game.name(who) }));
      row.hazard = true;
    },
    changed({ ledger, row, cells }, { game }) {
      if (ledger === slime.id && cells.slimed === false) hazards.row(game, row).hazard = false;
    },
  },
});
