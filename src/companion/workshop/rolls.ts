import { msg, must, sum, type Face, type Seat } from '../../kernel/index.ts';
import { blank, itemsOf, role, termOf, type Term, type Word } from '../../workshop/index.ts';
import { deed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { rollTable } from '../table/roll-table.ts';
import { benchOf, effectsFor, envAt, idOf, whoFor, word } from './bench.ts';

export const ROLL_LIMITS = { dice: 6, sides: 100, results: 100, heading: 100, text: 500 } as const;
const HIGHEST = ROLL_LIMITS.dice * ROLL_LIMITS.sides;

const totalOf = (faces: readonly Face[]): number => sum(faces.map(Number));

/** The totals that a checked result takes. */
export function spanOf({ from, to = from }: Term): [from: number, to: number] {
  return [Math.min(Number(from), Number(to)), Math.max(Number(from), Number(to))];
}

export const ROLLS: readonly Word[] = [
  role('rolled', 'number', 'the number rolled'),
  word({
    id: 'roll-table',
    called: msg('A table to roll on'),
    kind: 'clause',
    says: 'For “{name}”, roll {dice}d{sides}.{heading, select, none {} other { The table is headed “{heading}”.}} {results}',
    about: msg('The first result that has the total counts. With none, nothing happens.'),
    blanks: {
      name: blank.name(msg('name'), 'roll-table', 'Roll'),
      dice: blank.whole(msg('dice'), 1, ROLL_LIMITS.dice, 1),
      sides: blank.whole(msg('sides'), 2, ROLL_LIMITS.sides, 6),
      heading: blank.optional({ ...blank.text(msg('heading'), ROLL_LIMITS.heading, 'Result'), isLook: true }),
      results: { ...blank.many(blank.term('result', msg('result')), 'spaces'), most: ROLL_LIMITS.results },
    },
    make({ name, dice: count, sides, results }, site) {
      const id = idOf(site, name);
      const follow = deed<{ who: Seat; result: number; rolled: number }>(`${id}:follow`, {
        label: name,
        place: 'none',
        fields: {
          who: field.player('Who?'),
          result: field.integer('Outcome', 0, 0, results.length - 1),
          rolled: field.integer('Roll', 0, 0, HIGHEST),
        },
        log: ({ table, who }) => msg('{subject}: {label}', { subject: table.name(who), label: name }),
        perform: ({ table, who, result, rolled }) =>
          must(results[result]).then.start(envAt(site, table, { player: who, rolled })),
      });
      const lines = results.map(({ from, to, text = '' }, result) => ({
        takes: (faces: readonly Face[]) => totalOf(faces) >= from && totalOf(faces) <= to,
        outcome: (who: Seat, faces: readonly Face[]) => ({
          text,
          then: termOf(must(itemsOf(site.term.results)[result])).then
            ? [follow({ who, result, rolled: totalOf(faces) })]
            : [],
        }),
      }));
      const die = { id: `d${sides}`, faces: Array.from({ length: sides }, (_, index) => index + 1) };
      benchOf(site.parts).deeds.push(
        rollTable(`${id}:roll`, { label: name, die, count, read: 'total', fields: whoFor(site), lines }),
        follow,
      );
    },
  }),
  word({
    id: 'result',
    kind: 'result',
    says: 'On {from}{to, select, none {} other { to {to}}}: “{text}”{then, select, none {} other { Then {then}.}}',
    blanks: {
      from: blank.whole(msg('number'), 1, HIGHEST),
      to: blank.optional(blank.whole(msg('highest number'), 1, HIGHEST, 6)),
      text: blank.text(msg('text'), ROLL_LIMITS.text, 'Something happens.'),
      then: effectsFor('player', 'rolled'),
    },
    make({ text, then }, { term }) {
      const [from, to] = spanOf(term);
      return { from, to, text, then };
    },
  }),
];
