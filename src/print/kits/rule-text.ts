import { optionsWorthSaying, ruleAtTable, valuesAtTable } from '../../companion/table/table-rule.ts';
import { equal, translatedRule, type Language, msg, term, valueInWords } from '../../kernel/index.ts';
import { FAINT } from '../layout/pen.ts';
import type { Paragraph } from '../layout/prose.ts';
import type { ChosenRule } from '../request.ts';

/** A rule as the companion words it. An option that was left as our game has it is as a table usually has it. */
export function besideABox({ info, options, mode, atTable }: ChosenRule, language: Language): ChosenRule {
  const changed = Object.entries(options).filter(([name, value]) => !equal(value, info.options[name]?.default));
  const values = atTable ?? valuesAtTable(info, Object.fromEntries(changed));
  return { info: { ...translatedRule(ruleAtTable(info, values, mode), language), data: info.data }, options: values };
}

/** The options that a rule's text leaves unsaid or has been changed by. A changed one says what it replaces. */
export function optionLines({ info, options }: ChosenRule, size: number): Paragraph[] {
  return Object.entries(optionsWorthSaying(info, options)).map(([name, option], index) => {
    const value = options[name] ?? option.default;
    const words = { label: option.label, value: valueInWords(value), usual: valueInWords(option.default) };
    const gap = index === 0 ? size / 3 : 0;
    if (equal(value, option.default)) return { text: msg('• {label}: {value}', words), size, gap };
    return { text: msg('• {label}: {value}, in place of {usual}', words), size: size * 1.15, gap, face: 'title' };
  });
}

export function rulingLines({ info }: ChosenRule, size: number): Paragraph[] {
  return info.rulings.map((ruling) => ({
    text: msg('Our ruling: {ruling}', { ruling: term(ruling) }),
    size,
    gap: size / 3,
    colour: FAINT,
  }));
}
