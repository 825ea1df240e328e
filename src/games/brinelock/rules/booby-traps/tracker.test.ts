import { describe, expect, test } from 'vitest';
import { ANA, BEN, CY, Evening } from '../../../../companion/table/testing.ts';
import { setAside } from '../../../../companion/index.ts';
import { INTRUDER } from '../../../../companion/survival/figures.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const GREY = ['traps', 'Grey trap'] as const;

const placed = (status: string, options = {}): Evening =>
  new Evening(survivalTable, { rules: ['booby-traps'], options: { 'booby-traps': options } })
    .pressOn(...GREY, 'Craft')
    .pressOn(...GREY, 'Place', { status });
const seenBy = (evening: Evening): unknown[] =>
  [ANA, BEN, CY].map((seat) => evening.as(seat).row(...GREY).cells.status);

describe('its secret', () => {
  test('others are told just the same, whatever the status', () => {
    const told = (status: string): unknown => {
      const { match } = placed(status);
      return [match.view(BEN), match.view('public'), match.log(BEN)];
    };
    expect(told('red')).toEqual(told('green'));
    expect(seenBy(placed('red'))).toEqual(['red', undefined, undefined]);
  });

  test.each(['Enter', 'Disarm', 'Drone', 'Destroy'])('%s tells nothing until it is accepted', (label) => {
    const begun = (status: string): Evening =>
      placed(status)
        .as(BEN)
        .pressOn(...GREY, label);
    for (const status of ['yellow', 'red']) expect(begun(status).view).toEqual(begun('green').view);
    const evening = begun('red');
    expect(seenBy(evening.tap(setAside({ call: evening.call.id })))).toEqual(['red', undefined, undefined]);
  });

  test('a try at disarming turns it face up once it is accepted', () => {
    const evening = placed('red')
      .as(BEN)
      .pressOn(...GREY, 'Disarm')
      .roll('miss');
    expect(evening.row(...GREY).cells.status).toBeUndefined();
    expect(seenBy(evening.accept())).toEqual(['red', 'red', 'red']);
  });

  test('only someone who knows it may correct it, and the log does not give it away', () => {
    const evening = placed('red').correct(...GREY, { status: 'yellow' });
    expect(evening.log.at(-1)).toBe('Ana sets Grey trap. Status: changed in secret.');
    expect(() => evening.as(BEN).correct(...GREY, { status: 'green' })).toThrow(/who knows/);
  });

  test('the placer’s own entry reveals it, unless the table plays otherwise', () => {
    expect(
      placed('red')
        .pressOn(...GREY, 'Enter')
        .accept().verdict,
    ).toBe('The trap is red. Ana is safe.');
    const evening = placed('red', { ownerReveals: false }).pressOn(...GREY, 'Enter', { careful: true });
    expect(evening.verdict).toBe('The trap stays face down. Ana is safe.');
    expect(seenBy(evening)).toEqual(['red', undefined, undefined]);
  });

  test('a drone shows it only to the drone’s owner', () => {
    expect(
      seenBy(
        placed('yellow')
          .as(BEN)
          .pressOn(...GREY, 'Drone')
          .accept(),
      ),
    ).toEqual(['yellow', 'yellow', undefined]);
  });
});

test.each([
  ['green', INTRUDER, 'is safe'],
  ['yellow', BEN, 'is safe'],
  ['yellow', INTRUDER, 'sets it off'],
  ['red', BEN, 'sets it off'],
])('a %s trap entered by figure %i: %s', (status, who, verdict) => {
  expect(
    placed(status)
      .pressOn(...GREY, 'Enter', { who })
      .accept().verdict,
  ).toContain(verdict);
});

test('going off returns the set, and each figure rolls in turn', () => {
  const evening = placed('red')
    .as(BEN)
    .pressOn(...GREY, 'Enter')
    .accept()
    .accept();
  expect(evening.row(...GREY).notes).toEqual(['In the supply']);
  expect(evening.roll('double').verdict).toBe('This figure takes 3 wounds, or 3 damage.');
  expect(evening.pick(/next figure/).roll('miss').verdict).toBe('This figure is unhurt.');
  expect(evening.pick(/No figure/).view.calls).toEqual([]);
});

test('a careful entrant may try to disarm first, and on a blank still makes the entry roll', () => {
  const evening = placed('red')
    .as(BEN)
    .pressOn(...GREY, 'Enter', { careful: true })
    .accept()
    .pick(/disarm/)
    .roll('miss')
    .accept();
  expect(evening.call.legend).toMatchObject({ graze: 'Ben steps past the trap.', hit: 'Ben sets the trap off.' });
});

test('a hit in disarming sets off even a green trap, and a creature symbol lets it be picked up', () => {
  expect(
    placed('green')
      .pressOn(...GREY, 'Disarm')
      .roll('hit').verdict,
  ).toBe('Ana sets it off.');
  const evening = placed('red')
    .as(BEN)
    .pressOn(...GREY, 'Disarm')
    .roll('graze')
    .accept();
  expect(evening.pressOn(...GREY, 'Pick up').row(...GREY).notes).toEqual(['Carried by Ben']);
});

test('a red trap takes even its placer’s drone', () => {
  expect(
    placed('red')
      .pressOn(...GREY, 'Drone')
      .accept().verdict,
  ).toBe('The trap goes off, and Ana loses the drone.');
});

test('a tap made at once runs to the first roll or question, and its undo turns the trap face down again', () => {
  const evening = new Evening(survivalTable, { mode: 'semi-co-op', rules: ['booby-traps'] })
    .pressOn('traps', 'Grey trap', 'Craft')
    .pressOn('traps', 'Grey trap', 'Place', { status: 'red' })
    .as(BEN);
  expect(evening.pressOn('traps', 'Grey trap', 'Enter', { atOnce: true, careful: true }).verdict).toMatch(
    /may spend a repair/,
  );
  expect(evening.undo().row('traps', 'Grey trap').cells.status).toBeUndefined();
  expect(evening.pressOn('traps', 'Grey trap', 'Enter', { atOnce: true }).call.title).toBe('The trap goes off');
  expect(evening.log.at(-1)).toBe('The trap is red. Ben sets it off.');
});
