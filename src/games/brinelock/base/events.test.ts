import { expect, test } from 'vitest';
import { scene } from '../scene.ts';

test('the log says who ran the pumps', () => {
  const dive = scene({ crew: [{ at: 'pump-room' }], world: { gauge: 2 } }).act('room-action');
  expect(dive.log()).toEqual(['Ada runs the pumps.', 'The water gauge falls to 0.']);
});

test('the log ends with who won', () => {
  const leaving = (objective: string): string[] =>
    scene({ crew: [{ at: 'moon-pool' }], winchFree: true, world: { objectives: [objective] } })
      .act('room-action')
      .log()
      .slice(-2);
  expect(leaving('survey')).toEqual(['Ada got out, and every objective was met.', 'Ada wins.']);
  expect(leaving('mayday')).toEqual(['Ada got out, with "Mayday" left undone.', 'Nobody wins.']);
});

test('the log says what a roll meant, where nothing follows from it', () => {
  const dive = scene({ here: { intruders: ['adult'] }, far: { fire: true }, world: { round: 3 } });
  expect(
    dive
      .roll('miss', 'hit', 'miss')
      .tide()
      .log()
      .filter((line) => line.startsWith('Rolled')),
  ).toEqual([
    "Rolled miss for the adult's attack: no harm is done.",
    'Rolled hit for the fire in the Dive locker: it does not spread.',
    'Rolled miss for the water gauge: it holds.',
  ]);
});

test('a roll for noise says what it has to beat', () => {
  const dive = scene({ next: { noise: 2 }, rolls: [4] }).move('next');
  expect(dive.log()).toContain('Ada rolls 4 for noise, where 3 or less draws an intruder.');
});
