// One rule, as the book sets it.
import { partsOf } from '../../companion/book/parts.ts';
import { ruleAtTable, valuesAtTable } from '../../companion/table/table-rule.ts';
import { translated } from '../../kernel/index.ts';
import { optionLines, rulingLines } from '../kits/rule-text.ts';
import type { ChosenRule } from '../request.ts';
import { BODY, room, type Setter, type Strip } from './flow.ts';

export function bodyOf(setter: Setter, { info, options, mode }: ChosenRule): Strip[] {
  const { pen } = setter;
  const values = valuesAtTable(info, options);
  const rule = { info: translated(ruleAtTable(info, values, mode), pen.language), options: values };
  const parts = partsOf(info, options)?.flatMap((part) => {
    if (part.kind === 'table') return setter.table(part.head, part.rows);
    return part.kind === 'note' ? [...setter.prose(part.text), { height: 1 }] : setter.aside(part.text);
  });
  const small = [...optionLines(rule, 3.3), ...rulingLines(rule, 3.1)].flatMap((each) => setter.paragraph(each));
  return [room(1), ...(parts ?? setter.paragraph({ ...BODY, text: rule.info.text })), ...small];
}
