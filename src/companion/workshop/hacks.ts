import { msg, type Seat } from '../../kernel/index.ts';
import { DEFAULT_SETTINGS, type HackSettings } from '../../puzzles/index.ts';
import { blank, type Word } from '../../workshop/index.ts';
import { deed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { clockOf } from '../table/hack-moves.ts';
import { puzzleMove, puzzleOf, puzzles, setPuzzle } from '../table/puzzles.ts';
import { benchOf, effectsFor, envAt, idOf, word } from './bench.ts';

const PUZZLES = {
  'word-search': {},
  'hard-word-search': { difficulty: 'hard' },
  deduction: { puzzle: 'deduction' },
} satisfies Record<string, Partial<HackSettings>>;

export const HACK: Word = word({
  id: 'hack',
  called: msg('A deep-hack puzzle'),
  kind: 'clause',
  says: '“{name}” is a puzzle against the clock: {puzzle}.{then, select, none {} other { If it is solved, {then}.}}{otherwise, select, none {} other { If it is not, {otherwise}.}}',
  blanks: {
    name: blank.name(msg('name'), 'hack', 'Hack'),
    puzzle: blank.pick(msg('puzzle'), {
      'word-search': msg('a word search'),
      'hard-word-search': msg('a hard word search'),
      deduction: msg('a password to deduce'),
    }),
    then: effectsFor('player'),
    otherwise: { ...effectsFor('player'), label: msg('effect otherwise') },
  },
  make({ name, puzzle, then, otherwise }, site) {
    const source = idOf(site, name);
    const open = deed<{ who: Seat }>(`${source}:hack`, {
      label: name,
      fields: { who: field.tapper('Who hacks?') },
      refuse: ({ table, who }) =>
        puzzleOf(table, who) && msg('{name} is already at a terminal.', { name: table.name(who) }),
      perform: ({ table, who }) =>
        setPuzzle(table, { seat: who, source, title: name }, { ...DEFAULT_SETTINGS, ...PUZZLES[puzzle] }),
    });
    site.parts.modify('clock', (clock, { seat }, { game: table }) => {
      const held = puzzleOf(table, seat);
      return (held && clockOf(held.id, held.hack, puzzleMove)) ?? clock;
    });
    site.parts.on('puzzleEnds', ({ source: ended, who, success }, { game: table }) => {
      if (ended === source) (success ? then : otherwise).start(envAt(site, table, { player: who }));
    });
    const bench = benchOf(site.parts);
    bench.deeds.push(open);
    bench.shares.push(puzzles);
  },
});
