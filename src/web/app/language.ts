import { createElement, Fragment, type ReactNode } from 'react';
import {
  msg,
  sourceLanguage,
  translated,
  type HasMessages,
  type Language,
  type Param,
  type Params,
  type Text,
} from '../../kernel/index.ts';

/** The device's language. The app is drawn afresh when it changes, so words must be made while drawing. */
export let language: Language = sourceLanguage;
let known = new WeakMap<HasMessages, HasMessages>();

export function setLanguage(next: Language): void {
  language = next;
  known = new WeakMap();
}

/** A view or an event as this device words it. The same one gives the same object, so that screens redraw no more. */
export function inOwnWords<V extends HasMessages>(value: V): V {
  if (!known.has(value)) known.set(value, translated(value, language));
  return known.get(value) as V;
}

export const inWords = (text: Text): string => language.word(text);

/** Fixed English that is kept in content, such as a card's title. */
export const caption = (english: string): string => language.caption(english);

/** A message, worded at once: `t('Round {round}', { round })`. */
export const t = (english: string, params?: Params): string => language.word(msg(english, params));

type Tag = (words: ReactNode) => ReactNode;

const element = (type: string, props?: object): Tag => {
  return (words) => createElement(type, props, words);
};

const TAGS: Readonly<Record<string, Tag>> = {
  b: element('b'),
  em: element('em'),
  kbd: element('kbd'),
  code: element('code'),
  small: element('small'),
  unseen: element('span', { className: 'unseen' }),
};

const joined = (parts: readonly ReactNode[]): ReactNode => createElement(Fragment, null, ...parts);

/** A message with markup: `rich('Press <b>Go</b>, or <link>leave</link>.', { link: (words) => <a>{words}</a> })`. */
export function rich(english: string, fillings: Readonly<Record<string, Param | ReactNode | Tag>> = {}): ReactNode {
  const fillers = Object.entries({ ...TAGS, ...fillings }).map(([name, filling]) => [
    name,
    typeof filling === 'function' ? (parts: ReactNode[]) => filling(joined(parts)) : filling,
  ]);
  return joined(language.parts<ReactNode>(english, Object.fromEntries(fillers) as Record<string, ReactNode>));
}
