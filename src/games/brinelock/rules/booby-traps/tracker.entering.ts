import { boobyTraps } from './rule.ts';
import { disarmTable, trapTargets } from './figures.ts';
import { msg, type Seat } from '../../../../kernel/index.ts';
import { choice, rowDeed, ruling, verdict, type RowDeed } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import type { Row } from '../../../../companion/table/ledger.ts';
import { optionsOf } from '../../../../companion/table/tracker.ts';
import type { Tap } from '../../../../companion/table/types.ts';
import { attackRoll, lookUp } from '../../../../companion/survival/attack-die.ts';
import { figure, figureName, INTRUDER } from '../../../../companion/survival/figures.ts';
import { goesOff } from './tracker.going-off.ts';
import { lies, traps, type Trap } from './tracker.traps.ts';

const reveal = ({ id }: Row<Trap>): Tap => traps.set(id, { revealed: true });

function aimsAtEntrant({ status, holder }: Trap, who: Seat): boolean {
  return trapTargets(status, who === INTRUDER ? 'intruder' : who === holder ? 'placer' : 'crew');
}

/** The end of a careful entry, once any try at disarming has come to nothing. */
export const stepPast: RowDeed<{ who: Seat }> = rowDeed(traps, 'trap-careful-entry', {
  label: 'Careful entry',
  place: 'none',
  when: ({ row }) => row.where === 'placed' && row.revealed,
  fields: { who: field.player('Who?') },
  dice: ({ row, who }) => (aimsAtEntrant(row, who) ? attackRoll(msg('the careful entry'), who) : undefined),
  judge: ({ table, row, who }, [face]) =>
    verdict(optionsOf(table, boobyTraps).carefulFaces.some((each) => each === face) ? 'off' : 'past', {
      off: goesOff(row, msg('{name} sets the trap off.', { name: table.name(who) })),
      past: { text: msg('{name} steps past the trap.', { name: table.name(who) }) },
    }),
});

export const disarm: RowDeed<{ who: Seat; entering: boolean }> = rowDeed(traps, 'disarm-trap', {
  label: 'Disarm',
  when: lies('placed'),
  fields: { who: field.player('Who spends a repair on it?'), entering: field.flag('On a careful entry') },
  preset: () => ({ entering: false }),
  dice: ({ who }) => attackRoll(msg('disarming the trap'), who),
  judge: ({ table, row, who, entering }, [face]) =>
    verdict(lookUp(disarmTable(optionsOf(table, boobyTraps)), face) ?? 'nothing', {
      disarmed: {
        text: msg('{name} disarms it, and may pick it up or destroy it for free.', { name: table.name(who) }),
        then: [traps.set(row.id, { where: 'disarmed', revealed: true })],
      },
      'goes-off': goesOff(row, msg('{name} sets it off.', { name: table.name(who) })),
      nothing: {
        text: row.revealed ? msg('Nothing happens.') : msg('The trap is turned face up, and stays armed.'),
        then: [reveal(row), ...(entering ? [stepPast({ row: row.id, who })] : [])],
      },
    }),
});

export const enter: RowDeed<{ who: Seat; careful: boolean }> = rowDeed(traps, 'enter-trap', {
  label: 'Enter',
  when: lies('placed'),
  fields: { who: figure('Who enters its room?'), careful: field.flag('Carefully') },
  judge({ table, row, who, careful }) {
    const name = figureName(table, who);
    if (!row.revealed && (who !== row.holder || optionsOf(table, boobyTraps).ownerReveals)) {
      return ruling(
        msg('{name} enters, and the trap is turned face up.', { name }),
        reveal(row),
        enter({ row: row.id, who, careful }),
      );
    }
    const seen = row.revealed
      ? msg('The trap is {status, select, green {green} yellow {yellow} other {red}}.', { status: row.status })
      : msg('The trap stays face down.');
    const aimed = row.revealed && aimsAtEntrant(row, who);
    if (careful && who !== INTRUDER && row.revealed) {
      return choice(
        msg('{seen} Out of combat, {name} may spend a repair on it.', { seen, name }),
        aimed
          ? { text: msg('{name} rolls to step past.', { name }), then: [stepPast({ row: row.id, who })] }
          : { text: msg('{name} leaves it, and is safe.', { name }) },
        { text: msg('{name} tries to disarm it.', { name }), then: [disarm({ row: row.id, who, entering: true })] },
      );
    }
    return verdict(aimed ? 'off' : 'safe', {
      off: goesOff(row, msg('{seen} {name} sets it off.', { seen, name })),
      safe: { text: msg('{seen} {name} is safe.', { seen, name }) },
    });
  },
});

const pilot = field.player('Whose drone flies in?');

export const scout: RowDeed<{ who: Seat }> = rowDeed(traps, 'scout-trap', {
  label: 'Drone',
  when: lies('placed'),
  fields: { who: pilot },
  judge: ({ table, row, who }) =>
    ruling(
      msg('{name} flies a drone in, and may then peek at the trap. A red one goes off.', { name: table.name(who) }),
      droneArrives({ row: row.id, who }),
    ),
});

export const droneArrives: RowDeed<{ who: Seat }> = rowDeed(traps, 'drone-arrives', {
  label: 'Drone',
  place: 'none',
  when: lies('placed'),
  fields: { who: pilot },
  log: ({ table, who }) => msg('{name} flies a drone in.', { name: table.name(who) }),
  perform: ({ row, who }) =>
    trapTargets(row.status, 'crew')
      ? [reveal(row), droneLost({ row: row.id, who })]
      : [traps.set(row.id, { scouts: [...row.scouts, who] })],
});

export const droneLost: RowDeed<{ who: Seat }> = rowDeed(traps, 'drone-lost', {
  label: 'Drone',
  place: 'none',
  when: ({ row }) => row.where === 'placed' && row.revealed,
  fields: { who: pilot },
  judge: ({ table, row, who }) =>
    verdict('off', {
      off: goesOff(row, msg('The trap goes off, and {name} loses the drone.', { name: table.name(who) })),
      safe: { text: msg('The drone flies on.') },
    }),
});
