import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { Refusal } from '../engine/decision.ts';
import { Language } from '../text/language.ts';
import { listed, msg } from '../text/message.ts';
import { within } from './input-error.ts';
import { parseWith } from './schema.ts';
import { causeOf, messageOf } from './thrown.ts';

const german = new Language('de', {
  'This link': 'Dieser Link',
  'At {path}': 'Bei {path}',
  'this is missing.': 'das fehlt.',
});

function thrownBy(run: () => unknown): unknown {
  try {
    run();
  } catch (error) {
    return error;
  }
}

test('an error is English for programs, and its place and cause can be worded again', () => {
  const error = thrownBy(() => within(msg('This link'), () => parseWith(z.object({ seed: z.int() }), {})));
  expect(messageOf(error)).toBe('This link: At seed: this is missing.');
  expect(german.word(causeOf(error))).toBe('Dieser Link: Bei seed: das fehlt.');
});

test('an error with no message behind it is shown as it is', () => {
  expect(german.word(causeOf(new Error('This link')))).toBe('This link');
});

test('a refusal’s JSON holds only its code and its English', () => {
  const refusal = new Refusal('illegal', msg('this is missing.'));
  expect(JSON.stringify(refusal)).toBe('{"code":"illegal","reason":"this is missing."}');
  expect(german.word(refusal.text)).toBe('das fehlt.');
});

test('names to choose from, and sentences, are joined with no word between them', () => {
  const joined = (['commas', 'spaces'] as const).map((join) => german.word(listed(['a', 'b', 'c'], join)));
  expect(joined).toEqual(['a, b, c', 'a b c']);
});
