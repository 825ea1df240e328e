import { describe, expect, test } from 'vitest';
import {
  describeRule,
  type Option,
  type OptionValue,
  type OptionValues,
  type RuleInfo,
} from '../../../kernel/index.ts';
import { brinelockGame } from '../index.ts';

/** These choose between ways of playing a puzzle, which its own screen explains. */
const UNSPOKEN = ['deep-hack.difficulty', 'deep-hack.showWord', 'deep-hack.likeness'];

function wordsOf(rule: RuleInfo, values: OptionValues): string {
  const { text, rulings } = describeRule(rule, values);
  return [text, ...rulings].join(' ');
}

function otherValue(option: Option): OptionValue {
  if (option.kind === 'flag') return !option.default;
  if (option.kind === 'integer') return option.default === option.max ? option.min : option.max;
  return option.kind === 'some-of'
    ? option.values.slice(0, 1)
    : option.values.findLast((value) => value !== option.default)!;
}

describe.each(brinelockGame.rules)('$id', (rule) => {
  test('is written in messages, and its words change with each option', () => {
    expect(rule.messages).toHaveProperty('text');
    const ignored = Object.entries(rule.options)
      .filter(([name, option]) => wordsOf(rule, { [name]: otherValue(option) }) === wordsOf(rule, {}))
      .map(([name]) => `${rule.id}.${name}`);
    expect(ignored).toEqual(UNSPOKEN.filter((name) => name.startsWith(`${rule.id}.`)));
  });
});
