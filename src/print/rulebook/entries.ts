// One rule, as the book sets it.
import { partsOf } from '../../companion/book/parts.ts';
import { besideABox, optionLines, rulingLines } from '../kits/rule-text.ts';
import type { ChosenRule } from '../request.ts';
import { BODY, room, type Setter, type Strip } from './flow.ts';

export function bodyOf(setter: Setter, chosen: ChosenRule): Strip[] {
  const rule = besideABox(chosen, setter.pen.language);
  const parts = partsOf(chosen.info, chosen.options)?.flatMap((part) => {
    if (part.kind === 'table') return setter.table(part.head, part.rows);
    return part.kind === 'note' ? [...setter.prose(part.text), { height: 1 }] : setter.aside(part.text);
  });
  const small = [...optionLines(rule, 3.3), ...rulingLines(rule, 3.1)].flatMap((each) => setter.paragraph(each));
  return [room(1), ...(parts ?? setter.paragraph({ ...BODY, text: rule.info.text })), ...small];
}
