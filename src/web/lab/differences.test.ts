import { expect, test } from 'vitest';
import { titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { differences } from './differences.ts';

const asked = (request) => ({ kind: 'setup', request: { seed: 1, rules: 'none', ...request } });

test('an earlier result is labelled by what was different then', () => {
  const tweaked = asked({ seats: ['heuristic', 'heuristic'], options: { base: { rounds: 12 } } });
  expect(differences(slagpitGame, tweaked, asked({}))).toBe('2 seats and “Last round” at 12');
  expect(differences(slagpitGame, asked({}), tweaked)).toBe('4 seats and “Last round” at 30');
  expect(differences(slagpitGame, tweaked, { ...tweaked, effort: 2 })).toBe('');
});

test('a rule that was on then is named, without its options', () => {
  const { id, title } = titheWithRules.rules.find(({ needs, modes }) => needs.length === 0 && !modes);
  expect(differences(titheWithRules, asked({ rules: [id] }), asked({}))).toBe(`${title} on`);
  expect(differences(titheWithRules, asked({}), asked({ rules: [id] }))).toBe(`${title} off`);
});
