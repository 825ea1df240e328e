import { msg, type Seat } from '../../kernel/index.ts';
import { blank, role, RULE_LIMITS, type Word } from '../../workshop/index.ts';
import { deed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { benchOf, effectsFor, envAt, idOf, whoFor, word } from './bench.ts';

const label = blank.name(msg('name'), 'button', 'Score');

export const BUTTONS: readonly Word[] = [
  word({
    id: 'button',
    called: msg('A button with effects'),
    kind: 'clause',
    says: 'There is a button “{name}”.{if, select, none {} other { It works only if {if}.}}{then, select, none {} other { When it is pressed, {then}.}}',
    blanks: {
      name: label,
      if: blank.optional(blank.term('condition', msg('condition'), { binds: ['player'] })),
      then: blank.effects(msg('effect'), { binds: ['player'] }),
    },
    make({ name, if: holds, then }, site) {
      const pressing = deed<{ who?: Seat }>(`${idOf(site, name)}:press`, {
        label: name,
        fields: whoFor(site),
        refuse: ({ table, who }) =>
          holds?.(envAt(site, table, { player: who })) === false
            ? msg('"{label}" cannot be done as things now stand.', { label: name })
            : undefined,
        log: ({ table, seat, who = seat }) => msg('{subject}: {label}', { subject: table.name(who), label: name }),
        perform: ({ table, who }) => then.start(envAt(site, table, { player: who })),
      });
      benchOf(site.parts).deeds.push(pressing);
    },
  }),
  role('entered', 'number', 'the number entered'),
  word({
    id: 'number-button',
    called: msg('A button that asks for a number'),
    kind: 'clause',
    says: 'There is a button “{name}”, which asks for a number up to {most}.{then, select, none {} other { When it is pressed, {then}.}}',
    blanks: {
      name: label,
      most: blank.whole(msg('most'), 1, RULE_LIMITS.number, 99),
      then: effectsFor('player', 'entered'),
    },
    make({ name, most, then }, site) {
      const pressing = deed<{ who?: Seat; entered: number }>(`${idOf(site, name)}:press`, {
        label: name,
        fields: { ...whoFor(site), entered: field.integer(name, 1, 0, most) },
        log: ({ table, seat, who = seat, entered }) =>
          msg('{subject}: {label} ({entered})', { subject: table.name(who), label: name, entered }),
        perform: ({ table, who, entered }) => then.start(envAt(site, table, { player: who, entered })),
      });
      benchOf(site.parts).deeds.push(pressing);
    },
  }),
];
