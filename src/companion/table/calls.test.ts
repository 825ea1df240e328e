import { expect, test } from 'vitest';
import { toyTable } from '../../../test/toy/table.ts';
import { acceptOutcome, giveDice, setAside } from './calls.ts';
import { ANA, BEN, Evening } from './testing.ts';

const besieged = (): Evening =>
  new Evening(toyTable, { rules: ['siege'] }).press('Add a turret').pressOn('turrets', 'Turret 1', 'Siege');

test('one player’s roll holds up nobody else', () => {
  const evening = besieged()
    .as(BEN)
    .press('Add a turret')
    .pressOn('turrets', 'Turret 1', 'Siege')
    .roll('miss')
    .accept();
  expect(evening.as(ANA).roll('hit').accept().log).toEqual([
    'Ana adds Turret 1.',
    'Ben adds Turret 2.',
    'The roll for the attack on the turret is blank.',
    'It holds.',
    'The roll for the attack on the turret is 1 hit.',
    'It falls.',
  ]);
});

test('the app rolls when no faces are given, and the log says so', () => {
  expect(besieged().roll().log.at(-1)).toMatch(/^The roll .* is (blank|creature symbol|1 hit|2 hits), in the app\.$/);
});

test.each([[['hit', 'hit']], [['six']]])('the faces %j are refused for one attack die', (faces) => {
  expect(() => besieged().roll(...faces)).toThrow('Give the 1 face that the dice show.');
});

test('a verdict changes nothing until it is accepted, and can be overruled for another outcome', () => {
  const evening = besieged().roll('hit');
  expect(evening.rows('turrets')).toHaveLength(1);
  expect(evening.pick(/holds/).rows('turrets')).toHaveLength(1);
  expect(evening.log.at(-1)).toBe('Ana overrules the verdict. It holds.');
});

test('a verdict can be set aside in the table’s own words', () => {
  const evening = besieged().roll('hit');
  evening.tap(setAside({ call: evening.call.id, words: 'Cocked die' }));
  expect(evening.log.at(-1)).toBe('Ana overrules “Turret 1: Siege”: Cocked die');
  expect(evening.rows('turrets')).toHaveLength(1);
});

test('anyone may finish a call, but only once', () => {
  const evening = besieged();
  const call = evening.call.id;
  evening.as(BEN).tap(giveDice({ call, faces: ['hit'] }));
  expect(() => evening.as(ANA).tap(giveDice({ call }))).toThrow(/already dealt/);
  evening.as(BEN).tap(acceptOutcome({ call, outcome: 0 }));
  expect(() => evening.as(ANA).tap(acceptOutcome({ call, outcome: 0 }))).toThrow(/already dealt/);
});

test('a call whose subject has meanwhile gone comes to nothing', () => {
  const destroy = (evening: Evening): Evening =>
    evening.as(BEN).pressOn('turrets', 'Turret 1', 'Destroy').press('Add a turret').as(ANA);
  expect(destroy(besieged()).roll('hit').log.at(-1)).toMatch(/is dropped/);
  expect(destroy(besieged().roll('hit')).accept().rows('turrets')).toHaveLength(1);
});

test('no more than 30 calls wait at once', () => {
  const evening = besieged();
  for (let calls = 1; calls < 30; calls++) evening.pressOn('turrets', 'Turret 1', 'Siege');
  expect(() => evening.pressOn('turrets', 'Turret 1', 'Siege')).toThrow(/^.*30 rolls and verdicts are waiting/);
});

test('an undo leaves each line that it removes in the log, and a later undo keeps them', () => {
  const evening = besieged().as(BEN).press('Add a turret').as(ANA).undo();
  expect(evening.log).toEqual(['Ana adds Turret 1.', 'Ana takes back: Ben adds Turret 2.']);
  expect(evening.undo().log).toEqual(['Ana takes back: Ben adds Turret 2.', 'Ana takes back: Ana adds Turret 1.']);
  expect(evening.rows('turrets')).toEqual([]);
});
