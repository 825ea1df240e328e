import {
  msg,
  translatedRule,
  type GameDefinition,
  type Language,
  type Option,
  type RuleInfo,
} from '../../kernel/index.ts';
import { JSON_FLAG, printResult, type CommandSetup, type JsonFlag } from '../host.ts';
import { languageFlag, languageOf, type LanguageFlag } from '../language-flag.ts';
import { pluginFlag, plugIn, type PluginFlag } from '../plugins.ts';
import { wrap } from '../text.ts';

interface ListedRule extends Omit<RuleInfo, 'options' | 'features'> {
  readonly options: readonly ({ readonly name: string } & Option)[];
  readonly modes: readonly string[];
}

function listRules(
  { rules: builtIn, modes, workshop }: GameDefinition,
  isGallery: boolean,
  language: Language,
): ListedRule[] {
  const rules = isGallery ? (workshop?.gallery.map((data) => workshop.compile(data)) ?? []) : builtIn;
  return rules
    .map((rule) => translatedRule(rule, language))
    .map(({ id, game, title, text, credit, sourceHeading, rulings, options, needs, modes: own }) => ({
      ...{ id, game, title, text, credit, sourceHeading, rulings },
      options: Object.entries(options).map(([name, option]) => ({ name, ...option })),
      needs,
      modes: own ?? modes.map((mode) => mode.id),
    }));
}

function ruleText(rule: ListedRule, language: Language): string {
  const lines = [
    rule.text,
    rule.sourceHeading && msg('Source heading: {sourceHeading}', { sourceHeading: rule.sourceHeading }),
    msg('Modes: {modes}', { modes: rule.modes.join(', ') }),
    rule.needs.length > 0 && msg('Needs: {rules}', { rules: rule.needs.join(', ') }),
    ...rule.options.map(({ name, default: value, label }) => `--set ${rule.id}.${name}=${String(value)}  (${label})`),
    ...rule.rulings.map((ruling) => msg('Our ruling: {ruling}', { ruling })),
  ];
  return [
    `${rule.id}: ${rule.title} (${rule.game})`,
    ...lines.flatMap((line) => (line ? wrap(language.word(line), '  ') : [])),
  ].join('\n');
}

export const rules: CommandSetup = (program, host) => {
  program
    .command('rules')
    .description('list the house rules, with their options and rulings')
    .argument('[game]', 'only those of this game')
    .option('--gallery', 'list the workshop’s examples instead')
    .addOption(pluginFlag())
    .addOption(languageFlag())
    .option(...JSON_FLAG)
    .action(async (game: string | undefined, flags: JsonFlag & LanguageFlag & PluginFlag & { gallery?: true }) => {
      const { registry } = await plugIn(host, flags);
      const definitions = await Promise.all(
        (game === undefined ? registry.ids : [game]).map((id) => registry.load(id)),
      );
      const language = await languageOf(flags);
      const listed = definitions.flatMap((definition) => listRules(definition, flags.gallery ?? false, language));
      printResult(host, flags, listed, (list) => list.map((rule) => ruleText(rule, language)).join('\n\n'));
    });
};
