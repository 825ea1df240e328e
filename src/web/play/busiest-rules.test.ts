import { expect, test } from 'vitest';
import { busiestRules } from './busiest-rules.ts';

test('a rule counts once for each choice in which it touched a player, and not for dealing, rolling or lying about', () => {
  const event = (rule, type, data) => ({ type, text: 'Something happens.', data, rules: [rule] });
  const entries = [
    [event('dealt', 'gained', { seat: 0 })],
    [event('traps', 'roll', { seat: 0 }), event('gun', 'part-found', { room: 3 })],
    [
      event('belts', 'moved', { seat: 0 }),
      event('belts', 'moved', { seat: 1 }),
      event('slime', 'wounded', { seat: 0 }),
    ],
    [event('slime', 'wounded', { seat: 1 })],
  ];
  const rules = ['dealt', 'traps', 'gun', 'belts', 'slime'].map((id) => ({ id, title: id }));
  const log = entries.map((events, id) => ({ id, events }));
  expect(busiestRules(rules, log)).toEqual([
    { title: 'slime', count: 2 },
    { title: 'belts', count: 1 },
  ]);
});

test('a data rule counts even where it touches no player', () => {
  const log = [0, 1].map((id) => ({
    id,
    events: [{ type: 'announced', text: 'Hear ye.', data: {}, rules: ['crier'] }],
  }));
  expect(busiestRules([{ id: 'crier', title: 'Crier', data: { id: 'crier' } }], log)).toEqual([
    { title: 'Crier', count: 1 },
  ]);
});
