import type { GameDefinition, Option, RuleInfo } from '../../src/kernel/index.ts';
import { code, table } from './markdown.ts';

export const pageOf = (game: string): string => `${game}-house-rules.md`;
const creditsOf = ({ rules }: GameDefinition): string[] => [...new Set(rules.map(({ credit }) => credit))];

function valuesOf(option: Option): string {
  if (option.kind === 'flag') return '`true`, `false`';
  if (option.kind === 'integer') return `${option.min} to ${option.max}`;
  return `${option.kind === 'some-of' ? 'any of ' : ''}${option.values.map(code).join(', ')}`;
}

function ruleSection({ id, title, text, sourceHeading, modes, needs, options, rulings }: RuleInfo): string {
  const facts = [
    `Source heading: _${sourceHeading}_.`,
    modes ? `Modes: ${modes.join(', ')}.` : '',
    needs.length > 0 ? `Needs ${needs.map((need) => `[${code(need)}](#${need})`).join(' and ')}.` : '',
  ];
  const rows = Object.entries(options).map(([name, option]) => [
    code(name),
    option.label,
    code(option.default),
    valuesOf(option),
  ]);
  return [
    `## ${id}`,
    `**${title}.** ${text}`,
    facts.filter(Boolean).join(' '),
    rulings.map((ruling) => `- **Our ruling:** ${ruling}`).join('\n'),
    rows.length > 0 ? table(['Option', 'What it sets', 'Default', 'Values'], rows) : '',
  ].join('\n\n');
}

export function gamePage(game: GameDefinition): string[] {
  return [
    `# ${game.title}: house rules and rulings`,
    `Each heading is the id of a switch for [${game.title}](${game.id}.md). A ruling is a point that the source leaves ` +
      'open, and that we decided. Set an option beside its switch in the app, or with `--set rule.option=value`.',
    'The rules are by their fan authors, in our words:',
    creditsOf(game)
      .map((credit) => `- ${credit}`)
      .join('\n'),
    ...game.rules.map(ruleSection),
  ];
}

export function headingsPage(all: readonly GameDefinition[]): string[] {
  const sections = all.map((game) => {
    const rows = game.rules.flatMap(({ id, title, sourceHeading }) =>
      sourceHeading.split('; ').map((heading) => [heading, title, `[${code(id)}](${pageOf(game.id)}#${id})`]),
    );
    const [credit] = creditsOf(game);
    return `## Played in ${game.title}\n\n${credit}\n\n${table(['Heading in the source', 'Switch', 'Id'], rows)}`;
  });
  const lead =
    'Every heading of the two fan documents, and the switch that plays it. The app searches by these headings too.';
  return ['# Find your rule', lead, ...sections];
}
