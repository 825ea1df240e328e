// The rounds of a game that we know nothing about, in the phases that its players name.
import { msg } from '../../kernel/index.ts';
import { distinctPhases } from '../book/heading.ts';
import { deed, type AnyDeed } from './deed.ts';
import { field, type Field } from './field.ts';
import { OWN_PAGE } from './kit.ts';
import { Ledger } from './ledger.ts';
import type { SharedAids, Tracker } from './tracker.ts';
import type { Table } from './types.ts';

const LAST_ROUND = 9999;

const namedByRules = ({ edition }: Table): (readonly string[])[] =>
  edition.rules.flatMap(({ code }) => {
    const { phases } = code as Tracker['code'];
    return phases ? [phases] : [];
  });

/** The book's phases, and then any other that a rule names. */
const phasesOf = (table: Table): string[] =>
  distinctPhases([...(table.content.book?.phases ?? []), ...namedByRules(table).flat()]);

const hasRounds = (table: Table): boolean => phasesOf(table).length + namedByRules(table).length > 0;

const round = field.integer('Round', 1, 1, LAST_ROUND);
const phase: Field<number> = (table) => {
  const names = phasesOf(table);
  const choices = (names.length > 0 ? names : ['–']).map((label, value) => ({ value, label }));
  return { kind: 'pick', label: 'Phase', default: 0, choices };
};

interface Moment {
  round: number;
  phase: number;
}

const clock = new Ledger<Moment>('round', {
  title: 'Round',
  rows: () => [msg('Round')],
  columns: { round, phase },
  quick: ['round'],
  shown: (_row, table) => hasRounds(table),
  describe: (_row, table) => phaseNow(table),
});

export const roundNow = (table: Table): number => clock.row(table, 0).round;
export const phaseNow = (table: Table): string | undefined => phasesOf(table)[clock.row(table, 0).phase];

const isLastPhase = (table: Table): boolean => clock.row(table, 0).phase >= phasesOf(table).length - 1;

/** The tap names the moment that it ends, so that two people who end it together end it once. */
function ending(type: string, { label, endsRound }: { label: string; endsRound: boolean }): AnyDeed {
  return deed<Moment>(type, {
    label,
    place: 'main',
    fields: { round, phase },
    when: ({ table }) => hasRounds(table) && isLastPhase(table) === endsRound,
    preset: ({ table }) => ({ round: roundNow(table), phase: clock.row(table, 0).phase }),
    refuse: ({ table, round, phase }) =>
      round === roundNow(table) && phase === clock.row(table, 0).phase
        ? undefined
        : msg('Someone else has already dealt with that.'),
    log: ({ table, round }) =>
      endsRound ? msg('Round {round} ends.', { round }) : msg('“{phase}” ends.', { phase: phaseNow(table) ?? '' }),
    perform({ table, round, phase }) {
      table.trigger('phaseEnds', { phase: phaseNow(table) ?? '' });
      if (endsRound) table.trigger('roundEnds', undefined);
      const next = endsRound ? { round: Math.min(round + 1, LAST_ROUND), phase: 0 } : { phase: phase + 1 };
      Object.assign(clock.row(table, 0), next);
    },
  });
}

export const rounds: SharedAids = {
  page: OWN_PAGE,
  first: true,
  ledgers: [clock],
  deeds: [
    ending('end-phase', { label: 'Next phase', endsRound: false }),
    ending('end-round', { label: 'Next round', endsRound: true }),
  ],
};
