import { boobyTraps } from './rule.ts';
import { disarmTable, trapTargets } from './figures.ts';
import type { Seat } from '../../../../kernel/index.ts';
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
  dice: ({ row, who }) => (aimsAtEntrant(row, who) ? attackRoll('the careful entry', who) : undefined),
  judge: ({ table, row, who }, [face]) =>
    verdict(optionsOf(table, boobyTraps).carefulFaces.some((each) => each === face) ? 'off' : 'past', {
      off: goesOff(row, `${table.name(who)} sets the trap off.`),
      past: { text: `${table.name(who)} steps past the trap.` },
    }),
});

export const disarm: RowDeed<{ who: Seat; entering: boolean }> = rowDeed(traps, 'disarm-trap', {
  label: 'Disarm',
  when: lies('placed'),
  fields: { who: field.player('Who spends a repair on it?'), entering: field.flag('On a careful entry') },
  preset: () => ({ entering: false }),
  dice: ({ who }) => attackRoll('disarming the trap', who),
  judge: ({ table, row, who, entering }, [face]) =>
    verdict(lookUp(disarmTable(optionsOf(table, boobyTraps)), face) ?? 'nothing', {
      disarmed: {
        text: `${table.name(who)} disarms it, and may pick it up or destroy it for free.`,
        then: [traps.set(row.id, { where: 'disarmed', revealed: true })],
      },
      'goes-off': goesOff(row, `${table.name(who)} sets it off.`),
      nothing: {
        text: row.revealed ? 'Nothing happens.' : 'The trap is turned face up, and stays armed.',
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
        `${name} enters, and the trap is turned face up.`,
        reveal(row),
        enter({ row: row.id, who, careful }),
      );
    }
    const seen = row.revealed ? `The trap is ${row.status}.` : 'The trap stays face down.';
    const aimed = row.revealed && aimsAtEntrant(row, who);
    if (careful && who !== INTRUDER && row.revealed) {
      return choice(
        `${seen} Out of combat, ${name} may spend a repair on it.`,
        aimed
          ? { text: `${name} rolls to step past.`, then: [stepPast({ row: row.id, who })] }
          : { text: `${name} leaves it, and is safe.` },
        { text: `${name} tries to disarm it.`, then: [disarm({ row: row.id, who, entering: true })] },
      );
    }
    return verdict(aimed ? 'off' : 'safe', {
      off: goesOff(row, `${seen} ${name} sets it off.`),
      safe: { text: `${seen} ${name} is safe.` },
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
      `${table.name(who)} flies a drone in, and may then peek at the trap. A red one goes off.`,
      droneArrives({ row: row.id, who }),
    ),
});

export const droneArrives: RowDeed<{ who: Seat }> = rowDeed(traps, 'drone-arrives', {
  label: 'Drone',
  place: 'none',
  when: lies('placed'),
  fields: { who: pilot },
  log: ({ table, who }) => `${table.name(who)} flies a drone in.`,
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
      off: goesOff(row, `The trap goes off, and ${table.name(who)} loses the drone.`),
      safe: { text: 'The drone flies on.' },
    }),
});
