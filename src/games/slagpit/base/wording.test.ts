import { describe, expect, test } from 'vitest';
import { describeRule, type Option, type OptionValue } from '../../../kernel/index.ts';
import { slagpitGame } from '../index.ts';
import { scene } from '../scene.ts';

const DUEL = { map: ['. . .'], fighters: [{ at: 'A1' }, { at: 'C1', health: 1 }] };

describe('the log says what a roll meant', () => {
  test.each([
    [2, /is burnt: a roll of 2 or less is a wound\.$/],
    [3, /is unhurt: a roll of 2 or less is a wound\.$/],
  ])('overheating on a %i', (face, line) => {
    expect(
      scene({ ...DUEL, rolls: [face] })
        .choose({ type: 'overheat' })
        .log()[2],
    ).toMatch(line);
  });

  test('a vault that is cleared', () => {
    const bout = scene({ map: ['. ~~~ . .'], fighters: [{ at: 'A1' }, { at: 'D1' }], rolls: [2, 2] });
    expect(bout.move('C1', 'vault').log()[1]).toMatch(/clears the vault: 4, where it takes 3\.$/);
  });
});

test.each([
  [3, /and has 4\.$/],
  [4, /and has 5: enough to win/],
])('a frag on a score of %i says whether it reaches the target', (score, line) => {
  const bout = scene({ ...DUEL, scores: [score, 0], rolls: [3, 3, 6, 6, 1, 1] });
  expect(bout.fire('C1').log().at(-1)).toMatch(line);
});

test('taking a card with full hands says that another must go', () => {
  const fighters = [{ at: 'A1', gear: ['plate', 'plate', 'stim', 'stim'] }, { at: 'C1' }];
  const bout = scene({ ...DUEL, fighters, loot: { A1: ['blood', 'dart-gun'] } });
  expect(bout.preview({ type: 'take', loot: 0 }).notes).toEqual([
    'Your hands are full, so you must give something up.',
  ]);
  expect(bout.preview({ type: 'take', loot: 1 }).notes).toBeUndefined();
});

function another(option: Option): OptionValue {
  if (option.kind === 'flag') return !option.default;
  if (option.kind === 'integer') return option.default === option.min ? option.max : option.min;
  return option.values.find((value) => value !== option.default) ?? [];
}

/** Their options are the figures of each gun, which the board shows on the gun itself. */
const GUNS = ['field-weapons', 'automatic-weapons'];

test.each(slagpitGame.rules.filter(({ id }) => !GUNS.includes(id)))(
  '$id is worded with each of its options',
  (rule) => {
    const unsaid = Object.entries(rule.options).filter(([name, option]) => {
      const { text, rulings } = describeRule(rule, { [name]: another(option) });
      return [text, ...rulings].join() === [rule.text, ...rule.rulings].join();
    });
    expect(unsaid).toEqual([]);
    expect(rule.messages).toHaveProperty('text');
  },
);
