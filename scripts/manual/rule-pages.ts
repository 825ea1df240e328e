import type { GameDefinition, Option, RuleInfo } from '../../src/kernel/index.ts';
import { code, list } from './markdown.ts';

export const pageOf = (game: string): string => `${game}-house-rules.md`;
const creditsOf = ({ rules }: GameDefinition): string[] => [...new Set(rules.map(({ credit }) => credit))];

function valuesOf(option: Option): string {
  const standard = `default ${code(option.default)}`;
  if (option.kind === 'flag') return standard;
  if (option.kind === 'integer') return `${option.min}–${option.max}; ${standard}`;
  return `${option.kind === 'some-of' ? 'any of ' : ''}${option.values.map(code).join(', ')}; ${standard}`;
}

function ruleSection({ id, title, text, modes, needs, options, rulings }: RuleInfo): string {
  const facts = [
    `**${title}.** ${text}`,
    modes ? `Modes: ${modes.join(', ')}.` : '',
    needs.length > 0 ? `Needs ${needs.map((need) => `[${code(need)}](#${need})`).join(' and ')}.` : '',
  ];
  return [
    `## ${id}`,
    facts.filter(Boolean).join(' '),
    list(Object.entries(options).map(([name, option]) => `${code(name)}: ${option.label} (${valuesOf(option)}).`)),
    rulings.length > 0 ? `_Our ${rulings.length > 1 ? 'rulings' : 'ruling'}:_` : '',
    list(rulings),
  ].join('\n\n');
}

export function gamePage(game: GameDefinition): string[] {
  return [
    `# ${game.title}: house rules and rulings`,
    `Each heading is the id of a switch for [${game.title}](${game.id}.md). A ruling is a point that the source leaves ` +
      'open, and that we decided. Set an option beside its switch in the app, or with `--set rule.option=value`.',
    'The rules are by their fan authors, in our words:',
    list(creditsOf(game)),
    ...game.rules.map(ruleSection),
  ];
}

export function headingsPage(all: readonly GameDefinition[]): string[] {
  const sections = all.map((game) => {
    const items = game.rules.map(
      ({ id, sourceHeading }) => `${sourceHeading}: [${code(id)}](${pageOf(game.id)}#${id})`,
    );
    const [credit] = creditsOf(game);
    return `## Played in ${game.title}\n\n${credit}\n\n${list(items)}`;
  });
  const lead =
    'Every heading of the two fan documents, and the switch that plays it. The app searches by these headings too.';
  return ['# Find your rule', lead, ...sections];
}
