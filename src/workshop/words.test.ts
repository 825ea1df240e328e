// What must hold of every word of every game.
import { describe, expect, test } from 'vitest';
import { games } from '../catalog/index.ts';
import { withTables } from '../catalog/tables.ts';
import { english } from '../kernel/index.ts';
import { checkRule, namesIn, OUTERMOST, phrase, scopeIn, starter, wordsFor, workshopOf } from './index.ts';

describe.each(await Promise.all([...games.ids, 'table'].map((id) => withTables(games).load(id))))(
  'in $title',
  (game) => {
    const { dialect } = workshopOf(game);
    const words = [...dialect.words.values()];

    test('a word’s sentence uses each of its blanks, and nothing else', () => {
      for (const word of words) {
        // Wording a message throws if it speaks of anything that it is not given.
        const said = english(phrase(word, (name) => `<${name}>`));
        const bare = english(phrase(word, (name, { optional }) => (optional ? undefined : `<${name}>`)));
        expect(new Set(said.match(/(?<=<)\w+(?=>)/g)), word.id).toEqual(new Set(Object.keys(word.blanks)));
        expect(bare, word.id).not.toMatch(/\bnone\b| {2}| [,.]/);
      }
    });

    test('each word can be started from some menu, and each clause then passes the checker', () => {
      const declared = { id: 'trial', title: 'Trial', options: [], clauses: [] };
      for (const word of words.filter(({ blanks }) => Object.values(blanks).some((blank) => blank.declares))) {
        const term = starter(word, { dialect, names: namesIn(dialect, declared), scope: OUTERMOST });
        declared[word.kind === 'option' ? 'options' : 'clauses'].push(term);
      }
      const names = namesIn(dialect, declared);
      const started = new Set<string>();
      const visited = new Set<string>();
      const visit = (blank, scope) => {
        for (const word of wordsFor(blank, { dialect, names, scope })) {
          // A word is worth another look only where it is among roles that it has not met.
          const keys = ['', scope.sight, ...scope.roles].map((role) => `${word.id} ${role}`);
          if (keys.every((key) => visited.has(key))) continue;
          for (const key of keys) visited.add(key);
          const term = starter(word, { dialect, names, scope });
          if (!term) continue;
          started.add(word.id);
          for (const inner of Object.values(word.blanks).filter(({ type }) => type === 'term')) {
            const givers = inner.after ? wordsFor(word.blanks[inner.after], { dialect, names, scope }) : [undefined];
            for (const giver of givers)
              visit(inner, scopeIn(dialect, scope, { ...term, [inner.after]: giver?.id }, inner));
          }
        }
      };
      for (const kind of ['option', 'clause']) visit({ type: 'term', kind }, OUTERMOST);
      expect(words.map(({ id }) => id).filter((id) => !started.has(id))).toEqual([]);

      for (const word of words.filter(({ kind }) => kind === 'clause')) {
        const clauses = [...declared.clauses, starter(word, { dialect, names, scope: OUTERMOST })];
        expect(checkRule(dialect, { ...declared, clauses }).problems, word.id).toEqual([]);
      }
    });
  },
);
