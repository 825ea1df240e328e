import { msg } from '../../kernel/index.ts';
import { blank } from '../language/blanks.ts';
import type { Word } from '../language/word.ts';
import { word } from './common.ts';

const condition = blank.term('condition', msg('condition'));
const number = blank.term('number', msg('number'));

const COMPARISONS = {
  'at-least': (a: number, b: number) => a >= b,
  'at-most': (a: number, b: number) => a <= b,
  exactly: (a: number, b: number) => a === b,
  'more-than': (a: number, b: number) => a > b,
  'less-than': (a: number, b: number) => a < b,
  not: (a: number, b: number) => a !== b,
  'multiple-of': (a: number, b: number) => b !== 0 && a % b === 0,
};

function arithmetic(id: string, says: string, reckon: (a: number, b: number) => number): Word {
  return word({
    id,
    kind: 'number',
    says,
    sight: 'nothing',
    compound: true,
    blanks: { a: number, b: number },
    make:
      ({ a, b }) =>
      (env) =>
        reckon(a(env), b(env)),
  });
}

export const LOGIC: readonly Word[] = [
  word({
    id: 'compare',
    kind: 'condition',
    says: '{a} is {is} {b}',
    sight: 'nothing',
    blanks: {
      a: number,
      is: blank.pick(msg('comparison'), {
        'at-least': msg('at least'),
        'at-most': msg('at most'),
        exactly: msg('exactly'),
        'more-than': msg('more than'),
        'less-than': msg('less than'),
        not: msg('not'),
        'multiple-of': msg('a multiple of'),
      }),
      b: number,
    },
    make({ a, is, b }) {
      const holds = COMPARISONS[is];
      return (env) => holds(a(env), b(env));
    },
  }),
  word({
    id: 'and',
    kind: 'condition',
    says: '{a} and {b}',
    sight: 'nothing',
    compound: true,
    blanks: { a: condition, b: blank.many(condition, 'and') },
    make:
      ({ a, b }) =>
      (env) =>
        a(env) && b.every((holds) => holds(env)),
  }),
  word({
    id: 'or',
    kind: 'condition',
    says: '{a} or {b}',
    sight: 'nothing',
    compound: true,
    blanks: { a: condition, b: blank.many(condition, 'or') },
    make:
      ({ a, b }) =>
      (env) =>
        a(env) || b.some((holds) => holds(env)),
  }),
  word({
    id: 'not',
    kind: 'condition',
    says: 'it is not so that {that}',
    sight: 'nothing',
    compound: true,
    blanks: { that: condition },
    make:
      ({ that }) =>
      (env) =>
        !that(env),
  }),
  word({
    id: 'round',
    kind: 'number',
    says: 'the number of the round',
    make:
      (_blanks, { setting }) =>
      ({ game }) =>
        setting.round(game),
  }),
  arithmetic('plus', '{a} plus {b}', (a, b) => a + b),
  arithmetic('minus', '{a} minus {b}', (a, b) => a - b),
  arithmetic('times', '{a} times {b}', (a, b) => a * b),
  arithmetic('divided', '{a} divided by {b}, rounded down', (a, b) => (b === 0 ? 0 : Math.floor(a / b))),
  arithmetic('divided-up', '{a} divided by {b}, rounded up', (a, b) => (b === 0 ? 0 : Math.ceil(a / b))),
  arithmetic('at-most', '{a}, but at most {b}', Math.min),
  arithmetic('at-least', '{a}, but at least {b}', Math.max),
  word({
    id: 'either',
    kind: 'number',
    says: '{a} if {if}, or else {b}',
    sight: 'nothing',
    compound: true,
    blanks: { a: number, if: condition, b: number },
    make:
      ({ a, if: holds, b }) =>
      (env) =>
        holds(env) ? a(env) : b(env),
  }),
];
