import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { ANA, BEN, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const withParts = (second: number): Evening =>
  new Evening(survivalTable, { mode: 'semi-co-op', rules: ['smartgun', 'kill-experience'] })
    .pressOn('parts', 'First part', 'Take')
    .pressOn('parts', 'Second part', 'Take', { who: second });
const ammo = (evening: Evening): unknown => evening.row('smartgun', 'Smartgun').cells.ammo;

test.runIf(hasRules('kill-experience'))('one player must hold both parts, which then leave the game', () => {
  expect(() => withParts(BEN).press('Assemble')).toThrow(/a button/);
  expect(withParts(ANA).press('Assemble').accept().rows('parts')).toEqual([]);
});

test.runIf(hasRules('kill-experience'))(
  'it comes with 3 ammo, spends 1 on two dice, and reloads 3 at a time up to 6',
  () => {
    const evening = withParts(ANA).press('Assemble').accept();
    expect(ammo(evening.pressOn('smartgun', 'Smartgun', 'Shoot').accept())).toBe(2);
    expect([1, 2].map(() => ammo(evening.pressOn('smartgun', 'Smartgun', 'Reload in the Armory')))).toEqual([5, 6]);
    expect(() => evening.correct('smartgun', 'Smartgun', { ammo: 0 }).pressOn('smartgun', 'Smartgun', 'Shoot')).toThrow(
      /empty/,
    );
  },
);

test.runIf(hasRules('kill-experience'))('experience adds its dice, but not against a larva', () => {
  const evening = withParts(ANA).press('Assemble').accept().correct('skulls', 'Ana', { skulls: 5 });
  expect(evening.pressOn('smartgun', 'Smartgun', 'Shoot').verdict).toMatch(/Roll 3 attack dice, set 1 aside/);
  expect(evening.accept().pressOn('smartgun', 'Smartgun', 'Shoot', { larva: true }).verdict).toMatch(
    /Roll 2 attack dice\./,
  );
});
