import { createSetup, definitionFor, equal, findMode, listed, msg, term, valueInWords } from '../../kernel/index.ts';
import type { GameDefinition, Message, Param, Rule, Setup, Text } from '../../kernel/index.ts';
import { titleOf } from '../../lab/labels.ts';
import { inWords } from '../app/language.ts';
import { sidesOf } from './sides.ts';
import type { Question } from './question.ts';

const MOST_TOLD = 3;

function setupOf(definition: GameDefinition, question: Question): Setup {
  if (question.kind === 'setup' || question.kind === 'tuning') return createSetup(definition, question.request);
  return sidesOf(definition, question).contrast.on;
}

const atValue = (title: Text, value: Param): Message => msg('“{title}” at {value}', { title, value });

function ofRule({ id, options, ...rule }: Rule, then: Setup, now: Setup): Message[] {
  const [title, before, after] = [titleOf(rule), then.rules[id], now.rules[id]];
  if (!before) return after ? [msg('{title} off', { title })] : [];
  if (!after) return [msg('{title} on', { title })];
  const dataIn = ({ own }: Setup): unknown => own?.find((data) => data.id === id);
  if (!equal(dataIn(then), dataIn(now))) return [msg('another version of {title}', { title })];
  return Object.entries(before).flatMap(([name, value]) =>
    equal(value, after[name]) ? [] : atValue(term(options[name]?.label ?? name), valueInWords(value)),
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
  const count = then.seats.length;
  const seats =
    count === now.seats.length ? msg('other bots') : msg('{count, plural, one {# seat} other {# seats}}', { count });
  const told = [
    ...(then.mode === now.mode ? [] : [term(findMode(definition.modes, then.mode).title)]),
    ...(equal(players(then), players(now)) ? [] : [seats]),
    ...(equal(earlier.request.settings, question.request.settings) ? [] : [msg('another map or setting')]),
    ...numbers.map(([, number]) => atValue(number.title, number.get(then.content))),
    ...[...rules.values()].flatMap((rule) => ofRule(rule, then, now)),
  ];
  const more = told.length - MOST_TOLD;
  const rest = msg('{more, plural, one {# more change} other {# more changes}}', { more });
  return inWords(listed(more > 1 ? [...told.slice(0, MOST_TOLD), rest] : told));
}
