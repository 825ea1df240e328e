import { createSetup, definitionFor, english, equal, findMode, inWords } from '../../kernel/index.ts';
import type { GameDefinition, Rule, Setup } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { sidesOf } from './sides.ts';
import type { Question } from './question.ts';

const MOST_TOLD = 3;

function setupOf(definition: GameDefinition, question: Question): Setup {
  if (question.kind === 'setup' || question.kind === 'tuning') return createSetup(definition, question.request);
  return sidesOf(definition, question).contrast.on;
}

function ofRule({ id, title, options }: Rule, then: Setup, now: Setup): string[] {
  const [before, after] = [then.rules[id], now.rules[id]];
  if (!before || !after) return before === after ? [] : [`${title} ${before ? 'on' : 'off'}`];
  const dataIn = ({ own }: Setup): unknown => own?.find((data) => data.id === id);
  if (!equal(dataIn(then), dataIn(now))) return [t('another version of {title}', { title })];
  return Object.entries(before).flatMap(([name, value]) =>
    equal(value, after[name])
      ? []
      : t('“{label}” at {inWords}', { label: options[name]?.label ?? name, inWords: inWords(value) }),
  );
}

/** How an earlier question's set-up differed from this one's, in a few words. It is empty if it did not. */
export function differences(definition: GameDefinition, earlier: Question, question: Question): string {
  const [then, now] = [setupOf(definition, earlier), setupOf(definition, question)];
  const rules = new Map(
    [question, earlier]
      .flatMap(({ request }) => definitionFor(definition, request).rules)
      .map((rule) => [rule.id, rule]),
  );
  const numbers = Object.entries(definition.numbers ?? {}).filter(([name]) => then.base?.[name] !== now.base?.[name]);
  const players = ({ seats }: Setup): unknown => seats.map(({ player, level, picks }) => [player, level, picks]);
  const told = [
    ...(then.mode === now.mode ? [] : [findMode(definition.modes, then.mode).title]),
    ...(equal(players(then), players(now))
      ? []
      : [then.seats.length === now.seats.length ? t('other bots') : t('{count} seats', { count: then.seats.length })]),
    ...(equal(earlier.request.settings, question.request.settings) ? [] : [t('another map or setting')]),
    ...numbers.map(([, number]) =>
      t('“{english}” at {get}', { english: english(number.title), get: number.get(then.content) }),
    ),
    ...[...rules.values()].flatMap((rule) => ofRule(rule, then, now)),
  ];
  const more = told.length - MOST_TOLD;
  return new Intl.ListFormat('en-GB').format(
    more > 1 ? [...told.slice(0, MOST_TOLD), t('{more} more changes', { more })] : told,
  );
}
