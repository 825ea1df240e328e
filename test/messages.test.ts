// Every message in the source is checked here, since most are worded only when play happens to reach them.
import { expect, test } from 'vitest';
import { sourceTexts } from '../scripts/messages/calls.ts';
import { isPlain, placeholdersOf } from '../scripts/messages/icu.ts';

const OWN_TAGS = ['b', 'em', 'kbd', 'code', 'small', 'unseen'];

function check({ maker, english, params }) {
  // The front page may look up a title that it has stored.
  if (english === undefined && maker === 'phrase') return;
  if (english === undefined) throw new Error('its English is not written out, so no translator would find it');
  if (maker === 'phrase' && !isPlain(english)) throw new Error('the front page can fill only plain {blanks}');
  const used = placeholdersOf(english, maker === 'rich');
  // A rule's texts have no parameters of their own: `defineRule` gives them its options, and words them at once.
  if (!params) return;
  const missing = [...used].find((name) => !params.includes(name) && !(maker === 'rich' && OWN_TAGS.includes(name)));
  if (missing) throw new Error(`it is not given {${missing}}`);
  const spare = params.find((name) => !used.has(name));
  if (spare) throw new Error(`it does not use "${spare}", which viewers would still be sent`);
}

test('each message is valid ICU, and is given just the parameters that it uses', () => {
  const { calls } = sourceTexts();
  const faults = calls.flatMap((call) => {
    try {
      check(call);
      return [];
    } catch (error) {
      return `${call.file}:${call.line}: ${error.message}`;
    }
  });
  expect(calls.length).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
