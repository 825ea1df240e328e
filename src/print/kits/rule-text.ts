import { equal, msg, term, valueInWords } from '../../kernel/index.ts';
import { FAINT } from '../layout/pen.ts';
import type { Paragraph } from '../layout/prose.ts';
import type { ChosenRule } from '../request.ts';

/** Each option with its chosen value. A rule's text gives the usual values, so a changed one says what it replaces. */
export function optionLines({ info, options }: ChosenRule, size: number): Paragraph[] {
  return Object.entries(info.options).map(([name, option], index) => {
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
