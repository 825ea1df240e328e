import { expect, test } from 'vitest';
import { mayPostTo, tidyPushServices } from './services.ts';

const KNOWN = [
  'https://fcm.googleapis.com/fcm/send/a',
  'https://updates.push.services.mozilla.com/wpush/v2/a',
  'https://web.push.apple.com/a',
  'https://wns2-db5p.notify.windows.com/w/?token=a',
];

test('by default only https addresses of the known services are allowed', () => {
  const others = [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.example.org/a',
    'https://fcm.googleapis.com@example.org/a',
    'https://user:word@fcm.googleapis.com/a',
    'https://storage.googleapis.com/a',
    'https://notpush.apple.com/a',
    'https://example.org/.push.apple.com',
    'https://127.0.0.1/a',
    'blob:https://fcm.googleapis.com/a',
    'known',
    '',
  ];
  expect([...KNOWN, ...others].filter((endpoint) => mayPostTo(endpoint, tidyPushServices()))).toEqual(KNOWN);
});

test('a list takes the place of the known services, unless it names them', () => {
  const own = 'https://push.example.org/a';
  const allowed = (...typed: string[]) =>
    [KNOWN[0], own, 'https://push.example.org:8443/a'].filter((each) => mayPostTo(each, tidyPushServices(typed)));
  expect(allowed('HTTPS://Push.Example.org/')).toEqual([own]);
  expect(allowed('known', own)).toEqual([KNOWN[0], own]);
  expect(allowed('none')).toEqual([]);
  expect(() => allowed('push.example.org')).toThrow('should be known, none, or like https://');
});
