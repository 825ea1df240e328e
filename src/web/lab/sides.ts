import {
  findName,
  findRule,
  msg,
  must,
  readOption,
  term,
  valueInWords,
  type GameDefinition,
} from '../../kernel/index.ts';
import { optionContrast, ruleContrast, ruleSetContrast, rulesFor, isBase, type Contrast } from '../../lab/contrast.ts';
import { OFF_AND_ON, type SideNames } from '../../lab/words/comparison.ts';
import type { ComparisonQuestion } from './question.ts';

/** The two set-ups that a question compares, and what to call each. Throws an `InputError` if they cannot be played. */
export function sidesOf(
  definition: GameDefinition,
  question: ComparisonQuestion,
): { contrast: Contrast; names: SideNames } {
  const { request } = question;
  if (question.kind === 'rule') {
    const names = isBase(question.rule) ? { off: msg('Usual'), on: msg('Tweaked') } : OFF_AND_ON;
    return { contrast: ruleContrast(definition, request, question.rule), names };
  }
  if (question.kind === 'sets') {
    const contrast = ruleSetContrast(definition, request, question.name, question.other);
    return { contrast, names: { off: question.name, on: msg('Yours') } };
  }
  const { id, options } = findRule(rulesFor(definition, request), question.rule);
  const option = findName('option', question.option, Object.keys(options));
  const spec = must(options[option]);
  const value = readOption(spec, question.value);
  const changed = { ...request.options, [id]: { ...request.options?.[id], [option]: value } };
  const contrast = optionContrast(definition, request, `${id}.${option}`, changed);
  const names = { off: valueInWords(must(contrast.off.rules[id]?.[option])), on: valueInWords(value) };
  const title = msg('Changing “{label}” from {off} to {on}', { label: term(spec.label), ...names });
  return { contrast: { ...contrast, title }, names };
}
