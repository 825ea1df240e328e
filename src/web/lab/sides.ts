import { findName, findRule, inWords, must, readOption, type GameDefinition } from '../../kernel/index.ts';
import { optionContrast, ruleContrast, ruleSetContrast, rulesFor, isBase, type Contrast } from '../../lab/contrast.ts';
import type { SideNames } from '../../lab/watch-link.ts';
import { t } from '../app/language.ts';
import type { ComparisonQuestion } from './question.ts';

/** The two set-ups that a question compares, and what to call each. Throws an `InputError` if they cannot be played. */
export function sidesOf(
  definition: GameDefinition,
  question: ComparisonQuestion,
): { contrast: Contrast; names: SideNames } {
  const { request } = question;
  if (question.kind === 'rule') {
    const names = isBase(question.rule) ? { off: t('Usual'), on: t('Tweaked') } : { off: t('Off'), on: t('On') };
    return { contrast: ruleContrast(definition, request, question.rule), names };
  }
  if (question.kind === 'sets') {
    const contrast = ruleSetContrast(definition, request, question.name, question.other);
    return { contrast, names: { off: question.name, on: t('Yours') } };
  }
  const { id, options } = findRule(rulesFor(definition, request), question.rule);
  const option = findName('option', question.option, Object.keys(options));
  const spec = must(options[option]);
  const value = readOption(spec, question.value);
  const changed = { ...request.options, [id]: { ...request.options?.[id], [option]: value } };
  const contrast = optionContrast(definition, request, `${id}.${option}`, changed);
  const names = { off: inWords(must(contrast.off.rules[id]?.[option])), on: inWords(value) };
  return {
    contrast: {
      ...contrast,
      title: t('Changing “{label}” from {off} to {on}', { label: spec.label, off: names.off, on: names.on }),
    },
    names,
  };
}
