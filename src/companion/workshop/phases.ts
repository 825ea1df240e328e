import { msg } from '../../kernel/index.ts';
import { blank, type TextBlank, type Word } from '../../workshop/index.ts';
import { HEADING_LIMITS, isSamePhase } from '../book/heading.ts';
import { phaseNow } from '../table/phases.ts';
import type { Table } from '../table/types.ts';
import { benchOf, contextAt, envAt, word, type TableSite } from './bench.ts';

const phase: TextBlank = { ...blank.text(msg('phase'), HEADING_LIMITS.phase, 'Scoring'), suggests: 'phases' };

/** Has the table count rounds, with this phase in them. */
function mention({ parts }: TableSite, ...phases: string[]): void {
  (benchOf(parts).phases ??= []).push(...phases);
}

const isNow = (table: Table, name: string): boolean => isSamePhase(phaseNow(table) ?? '', name);

export const PHASES: readonly Word[] = [
  word({
    id: 'reminder',
    called: msg('A reminder at a phase'),
    kind: 'clause',
    says: 'During “{phase}”, {if, select, none {} other {if {if}, }}remind the table: {text}',
    about: msg('A phase that the book does not list comes after those that it does.'),
    blanks: {
      phase,
      if: blank.optional(blank.term('condition', msg('condition'))),
      text: blank.text(msg('text'), 200, 'Do not forget.'),
    },
    make({ phase, if: holds, text }, site) {
      mention(site, phase);
      const isDue = (table: Table): boolean => isNow(table, phase) && (holds?.(envAt(site, table)) ?? true);
      benchOf(site.parts).reminders.push((table) => (isDue(table) ? [{ text }] : []));
    },
  }),
  word({
    id: 'round-ends',
    kind: 'moment',
    says: 'a round ends',
    make: (_blanks, site) => (reaction) => {
      mention(site);
      site.parts.on('roundEnds', (_args, { game }) => reaction.run(contextAt(site, game), {}));
    },
  }),
  word({
    id: 'phase-ends',
    kind: 'moment',
    says: '“{phase}” ends',
    blanks: { phase },
    make:
      ({ phase }, site) =>
      (reaction) => {
        mention(site, phase);
        site.parts.on(
          'phaseEnds',
          (ended, { game }) => isSamePhase(ended.phase, phase) && reaction.run(contextAt(site, game), {}),
        );
      },
  }),
  word({
    id: 'phase-is',
    kind: 'condition',
    says: 'the phase is “{phase}”',
    blanks: { phase },
    make({ phase }, site) {
      mention(site, phase);
      return ({ game }) => isNow(game, phase);
    },
  }),
];
