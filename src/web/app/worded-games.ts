// A page shows a game's definition everywhere, so it is put into the device's language once, as it is loaded.
import { describeRule, translated, translatedRule } from '../../kernel/index.ts';
import type { GameDefinition, OptionValues, RuleInfo } from '../../kernel/index.ts';
import { language } from './language.ts';
import { loadGame } from './registry.ts';

/** A word in one language may be another word in English, so nothing is translated twice. */
const sources = new WeakMap<RuleInfo, RuleInfo>();

function inOwnWords<Info extends RuleInfo>(rule: Info): Info {
  const shown = translatedRule(rule, language);
  sources.set(shown, rule);
  return shown;
}

/** A rule in English again, for a worker that words it itself. */
export const sourceOf = <Info extends RuleInfo>(rule: Info): Info => (sources.get(rule) as Info | undefined) ?? rule;

/** What a rule says with these options and in this mode, in the device's language. */
export function ruleInWords<Info extends RuleInfo>(rule: Info, values?: OptionValues, mode?: string): Info {
  return inOwnWords(describeRule(sourceOf(rule), values, mode));
}

export async function loadWordedGame(id: string): Promise<GameDefinition> {
  const game = await loadGame(id);
  const { workshop } = game;
  return {
    ...game,
    ...translated({ modes: game.modes }, language),
    rules: game.rules.map(inOwnWords),
    workshop: workshop && { ...workshop, compile: (data) => inOwnWords(workshop.compile(data)) },
  };
}
