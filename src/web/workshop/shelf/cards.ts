// What the workshop's page says of each thing that it lists.
import { describeNumbers, readRuleSet, tidyName, withOwnRules } from '../../../kernel/index.ts';
import type { GameDefinition, RuleInfo, RuleSetFile } from '../../../kernel/index.ts';
import type { DataRule } from '../../../workshop/language/terms.ts';
import { language, t } from '../../app/language.ts';
import { ruleInWords } from '../../app/worded-games.ts';
import { checkedRule } from '../../rules/catalogue.ts';
import { briefly } from '../../rules/choice.ts';
import { messageOf } from '../../ui/index.ts';
import { editRoute, editSetRoute, remixRoute, setOfRule } from './links.ts';
import type { Shelved, StoredSet } from './shelf.ts';

export interface Summary {
  readonly game: GameDefinition;
  readonly title: string;
  /** What it does, or else why it cannot be played. */
  readonly text: string;
}

export interface OwnCard extends Summary {
  readonly entry: Shelved;
  readonly edit: string;
  /** What it plays as, if it can be played: in full, and as a link has it. */
  readonly playable?: { readonly set: RuleSetFile; readonly brief: RuleSetFile; readonly rule?: DataRule };
}

export interface ExampleCard extends Summary {
  readonly id: string;
  readonly play: string;
  readonly remix: string;
}

export function cardOfRule(game: GameDefinition, entry: Shelved<DataRule>): OwnCard {
  return orProblem({ game, entry, title: tidyName(entry.file.title), edit: editRoute(game.id, entry.key) }, () => {
    const rule = checkedRule(game, entry.file) as DataRule;
    const set = setOfRule(rule);
    return { text: game.workshop?.compile(rule).text ?? '', playable: { set, brief: set, rule } };
  });
}

export function cardOfSet(game: GameDefinition, entry: Shelved<StoredSet>): OwnCard {
  return orProblem({ game, entry, title: tidyName(entry.file.name), edit: editSetRoute(game.id, entry.key) }, () => {
    const set = readRuleSet(JSON.stringify(entry.file), game);
    return { text: contentsOf(game, set), playable: { set, brief: briefly(game, set) } };
  });
}

function orProblem(card: Omit<OwnCard, 'text'>, read: () => Pick<OwnCard, 'text' | 'playable'>): OwnCard {
  try {
    return { ...card, ...read() };
  } catch (error) {
    return { ...card, text: messageOf(error) };
  }
}

const MOST_NAMED = 6;

function contentsOf(game: GameDefinition, { rules, own, base }: RuleSetFile): string {
  const on = withOwnRules(game, own).rules.filter(({ id }) => Object.hasOwn(rules, id));
  const names = [
    ...on.filter(({ data }) => data).map(({ title }) => title),
    ...describeNumbers(game.numbers, base, language),
    ...on.filter(({ data }) => !data).map(({ title }) => title),
  ];
  const rest =
    names.length > MOST_NAMED
      ? [t('{count, plural, one {# more change} other {# more changes}}', { count: names.length - MOST_NAMED })]
      : [];
  return [...names.slice(0, MOST_NAMED), ...rest].join(' · ') || t('The base rules alone.');
}

export function galleryOf(game: GameDefinition): ExampleCard[] {
  const { workshop } = game;
  return workshop?.gallery.map((data) => exampleOf(game, workshop.compile(data))) ?? [];
}

export const remixableIn = (game: GameDefinition): ExampleCard[] =>
  game.rules.filter(({ remix }) => remix).map((rule) => exampleOf(game, rule));

function exampleOf(game: GameDefinition, rule: RuleInfo): ExampleCard {
  const { id, title, text, modes } = ruleInWords(rule);
  const play = `/start/${game.id}?rules=${id}${modes ? `&mode=${modes[0]}` : ''}`;
  return { game, id, title, text, play, remix: remixRoute(game.id, id) };
}
