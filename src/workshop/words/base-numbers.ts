import { msg, must, type BaseNumbers } from '../../kernel/index.ts';
import { envOf, type Context, type Read } from '../engine/env.ts';
import type { Site } from '../engine/site.ts';
import { blank, clamp } from '../language/blanks.ts';
import type { Word } from '../language/word.ts';
import { word, type AnyGame } from './common.ts';

export function numberWords(numbers: BaseNumbers): Word[] {
  const titles = Object.entries(numbers).map(([name, { title }]) => [name, title] as const);
  const number = blank.pick(msg('base number'), Object.fromEntries(titles));
  const about = msg('It is held to its own range, and counts for more than a tweak in the set-up.');

  function set(
    { parts }: Site<AnyGame>,
    name: string,
    amount: Read<AnyGame, number>,
    to: (amount: number, before: number) => number,
  ): void {
    const base = must(numbers[name]);
    // Its words look at nothing but the options, so they are run before there is a game.
    parts.numbers.push([
      name,
      (options, before) => clamp(to(amount(envOf({ options } as Context<AnyGame>)), before), base.min, base.max),
    ]);
    parts.on('gameBegan', (_args, { game }) => {
      const value = base.get(game.content);
      game.emit(
        { type: 'number-set', word: () => msg('{title}: {value}.', { title: base.title, value }) },
        { name, value },
      );
    });
  }

  return [
    word({
      id: 'set',
      called: msg('Set one of the game’s numbers'),
      kind: 'clause',
      says: '{number}: {to}.',
      about,
      blanks: {
        number,
        to: blank.term('number', msg('value'), {
          sight: 'nothing',
          range: (term) => (typeof term.number === 'string' ? numbers[term.number] : undefined),
        }),
      },
      make: ({ number: name, to }, site) => set(site, name, to, (value) => value),
    }),
    word({
      id: 'adjust',
      called: msg('Raise or lower one of the game’s numbers'),
      kind: 'clause',
      says: '{number}: {amount} {way} than usual.',
      about,
      blanks: {
        number,
        amount: blank.number(msg('amount'), 0, 99, { sight: 'nothing' }),
        way: blank.pick(msg('change'), { more: msg('more'), less: msg('less') }),
      },
      make: ({ number: name, amount, way }, site) =>
        set(site, name, amount, (by, before) => (way === 'more' ? before + by : before - by)),
    }),
    word({
      id: 'base-number',
      kind: 'number',
      says: 'the number “{number}”',
      sight: 'content',
      blanks: { number },
      make({ number: name }) {
        const base = must(numbers[name]);
        return ({ game }) => base.get(game.content);
      },
    }),
  ];
}
