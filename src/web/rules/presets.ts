// A preset sets the switches, and only the options that it names. Those that a person has set stay as they are.
import { equal, type GameDefinition, type OptionRequest, type Worded } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import type { Preset, RuleChoice } from '../games/screen.ts';
import { ruleSetOf } from './choice.ts';

type Offer = Worded<Omit<Preset, 'rules'>> & Pick<RuleChoice, 'rules'>;

/** All, None, and between them a game's own presets, without any rule that it lacks. */
export function offersOf(presets: readonly Preset[], { rules }: GameDefinition): Offer[] {
  return [
    { title: t('All'), text: t('Every built-in house rule that fits the mode.'), rules: 'all' },
    ...presets
      .map((preset) => ({
        ...preset,
        title: inWords(preset.title),
        text: inWords(preset.text),
        rules: preset.rules.filter((id) => rules.some((rule) => rule.id === id)),
      }))
      .filter((preset) => preset.rules.length > 0),
    { title: t('None'), text: t('The base rules alone.'), rules: 'none' },
  ];
}

/** The options that the preset being left had set go with it. */
export function withPreset(choice: RuleChoice, preset: Offer, leaving?: Offer): RuleChoice {
  const optionsOf = (id: string): OptionRequest[string] => {
    const own = Object.entries(choice.options[id] ?? {}).filter(([name]) => !(name in (leaving?.options?.[id] ?? {})));
    return { ...Object.fromEntries(own), ...preset.options?.[id] };
  };
  const ids = Object.keys({ ...choice.options, ...preset.options });
  return { ...choice, rules: preset.rules, options: Object.fromEntries(ids.map((id) => [id, optionsOf(id)])) };
}

/** The preset that would change nothing, if there is one. */
export function currentPreset(
  game: GameDefinition,
  mode: string,
  choice: RuleChoice,
  offers: readonly Offer[],
): Offer | undefined {
  const ruleSet = ruleSetOf(game, mode, choice);
  const matching = offers.filter((offer) => equal(ruleSetOf(game, mode, withPreset(choice, offer)), ruleSet));
  return matching.find((offer) => equal(offer.rules, choice.rules)) ?? matching[0];
}
