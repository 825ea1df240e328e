import { expect, test } from 'vitest';
import type { BoutEvent } from '../types.ts';
import { ownRolls } from './own-rolls.ts';

const cue = (type: string, seat: number | null) => ({ type, data: { seat } }) as BoutEvent;
const roll = (label: string, seat?: number) => ({ type: 'roll', data: { label, seat, faces: [1] } }) as BoutEvent;

test('a person rolls for their own turn and their own shots, and for nobody else’s', () => {
  const cues = [
    ...[cue('fired', 1), roll('their damage'), roll('my health in their turn', 0)],
    ...[cue('turn-began', 0), roll('my movement', 0), roll('lava')],
    ...[cue('fired', 0), roll('my accuracy', 0), roll('my damage'), roll('their health', 1)],
    ...[cue('fired', null), roll('a sentry’s accuracy')],
  ];
  expect(ownRolls(cues, 0, 1).map(({ data }) => data.label)).toEqual(['my movement', 'my accuracy', 'my damage']);
  expect(ownRolls(cues, 'public', 1)).toEqual([]);
});
