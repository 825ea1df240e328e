import { BASE, withOwnRules, type GameDefinition, type OptionRequest, type RuleData } from '../../kernel/index.ts';
import type { RuleChoice } from '../games/screen.ts';
import { tickedIn } from '../rules/choice.ts';

/** A choice with these values, and with their rules on, as they were when measured. `data` is a rule that it may lack. */
export function withApplied<Choice extends RuleChoice>(
  definition: GameDefinition,
  choice: Choice,
  values: OptionRequest,
  data?: RuleData,
): Choice {
  const ticked = tickedIn(definition, choice);
  const added = Object.keys(values).filter((id) => id !== BASE && !ticked.includes(id));
  const merged = Object.entries(values).map(([id, own]) => [id, { ...choice.options[id], ...own }] as const);
  const isLacking = data && !withOwnRules(definition, choice.own).rules.some(({ id }) => id === data.id);
  return {
    ...choice,
    options: { ...choice.options, ...Object.fromEntries(merged) },
    ...(added.length > 0 && { rules: [...ticked, ...added] }),
    ...(isLacking && { own: [...(choice.own ?? []), data] }),
  };
}
