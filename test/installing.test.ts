import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { licencesOf } from '../scripts/licences.js';
import { installKey, isWithin } from '../scripts/setup/dependencies.js';

test('the Node.js versions that pass are those that can run the bundler', () => {
  const versions = ['18.20.4', '20.18.3', '20.19.0', '21.7.3', '22.0.0', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter((each) => isWithin(manifest.engines.node, each))).toEqual(['20.19.0', '22.12.0', '24.0.0']);
  expect(manifest.engines).toEqual(JSON.parse(readFileSync('node_modules/vite/package.json', 'utf8')).engines);
});

test('an install is redone for another lock, Node.js or system', () => {
  const here = { version: 'v20.19.0', platform: 'linux', arch: 'x64' };
  const others = [{ version: 'v22.12.0' }, { platform: 'win32' }, { arch: 'arm64' }].map((it) => ({ ...here, ...it }));
  const keys = [installKey('b', here), ...[here, here, ...others].map((system) => installKey('a', system))];
  expect(new Set(keys).size).toBe(5);
});

test.each([
  ['dfa', /Copyright \(c\) Devon Govett\n.*Permission is hereby granted/s],
  ['pgpass', /Copyright \(c\) 2013-2016 Hannes Hörl\n.*Permission is hereby granted/s],
  ['saxes', /Copyright \(c\) Louis-Dominique Dubeau\n\nPermission to use.*THE AUTHOR DISCLAIMS/s],
  ['wouter', /free and unencumbered software/],
  ['brotli', /\(MIT AND Apache-2.0\).*Permission is hereby granted.*Google Inc.*TERMS AND CONDITIONS FOR USE/s],
])('%s, which ships no licence file, has the full text of its licence', (name, text) => {
  expect(licencesOf('a test', [`node_modules/${name}/index.js`])).toMatch(text);
});
