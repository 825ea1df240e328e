import { expect, test } from 'vitest';
import { english, Language, Rng } from '../../kernel/index.ts';
import { labelOf } from '../labels.ts';
import { wilson } from '../statistics.ts';
import * as comparison from './comparison.ts';
import { showDifference } from './numbers.ts';
import * as simulation from './simulation.ts';
import * as sweep from './sweep.ts';

const [comparisonFindings, simulationFindings, sweepFindings, sweepRow] = [
  comparison.comparisonFindings,
  simulation.simulationFindings,
  sweep.sweepFindings,
  sweep.sweepRow,
].map(
  (tell) =>
    (...given) =>
      tell(...given).map(english),
);

const answer = { size: 'unknown', text: 'It is too soon to say.', figures: [] };
const use = { offered: 0, taken: 0, changed: 0 };
const idle = { rule: 'mine', mode: 'solo', games: 0, errors: 0, answer, use, alsoOff: [], metrics: [] };

/** The findings of 400 made-up games, in each of which one seat, one frame and one spawn win, drawn by `draw`. */
function findingsOf(draw) {
  const games = 400;
  const metrics = ['seat', 'frame', 'spawn'].flatMap((group) => {
    const wins = [0, 0, 0, 0];
    for (let game = 0; game < games; game++) wins[draw(group)]++;
    return wins.map((count, member) => {
      const [name, value] = [`win rate by ${group}: ${member}`, count / games];
      return { name, kind: 'rate', value, games, ...wilson({ count: games, mean: value }) };
    });
  });
  return simulationFindings({ metrics, fired: {}, games, errors: 0 }).join('\n');
}

test('in a fair game, no more than one run in twenty says that a seat, frame or spawn matters', () => {
  const rng = Rng.from('fair');
  const runs = Array.from({ length: 400 }, () => findingsOf(() => rng.int(4)));
  expect(runs.filter((findings) => findings.includes('matters')).length).toBeLessThanOrEqual(20);
});

test('a frame that wins twice its share is named', () => {
  const rng = Rng.from('unfair');
  const findings = findingsOf((group) => (group === 'frame' ? Math.min(3, rng.int(6)) : rng.int(4)));
  expect(findings).toContain('The frame matters: 3 wins');
  expect(findings).toContain('No seat has a detectable edge.');
});

test('the first line says whether the arena is fair, which a strong frame does not decide', () => {
  const rng = Rng.from('unfair');
  const favouring = (favoured) => findingsOf((group) => (group === favoured ? Math.min(3, rng.int(6)) : rng.int(4)));
  expect(favouring('spawn')).toMatch(/^The arena is not fair: the best spawn wins [45]\d\.\d%/);
  expect(favouring('frame')).toMatch(/^The arena looks fair so far/);
});

test('a crew that wins together has one win rate, and no seat to compare', () => {
  const rate = (name) => ({ name, kind: 'rate', value: 0.5, low: 0.4, high: 0.6, games: 100 });
  const metrics = ['wins', 'win rate by seat: 0', 'win rate by seat: 1'].map(rate);
  expect(simulationFindings({ metrics, fired: {}, games: 100, errors: 0 })).toEqual([
    'Games won: 50.0% (40.0% to 60.0%).',
  ]);
});

test('seats are named by their place in turn order', () => {
  const rng = Rng.from('unfair');
  const findings = findingsOf((group) => (group === 'seat' ? Math.max(0, rng.int(5) - 2) : rng.int(4)));
  expect(findings).toMatch(/The seat matters: seat 1 wins \d+\.\d%, and seat 4 wins 0\.0%\./);
  const name = 'win rate by seat: 1';
  const metrics = [{ name, label: labelOf(name), kind: 'rate', off: 0.9, on: 0.5, detected: true }];
  expect(sweepRow({ ...idle, games: 10, metrics }).at(-1)).toContain('win rate of seat 2 90.0% → 50.0%');
});

test('games that threw are not told of as games in which a rule never came up', () => {
  const result = { ...idle, games: 10, use: { offered: 3, taken: 3, changed: 3 } };
  expect(comparisonFindings({ title: 'Mine' }, { ...result, errors: 10 })[0]).toContain('nothing was measured');
  expect(comparisonFindings({ title: 'Mine' }, { ...result, errors: 4 })).toEqual([
    idle.answer.text,
    'It came into play in 50.0% of games, and changed 50.0%.',
    '4 of the games stopped with an error, and are left out of the figures.',
  ]);
  expect(sweepRow({ ...result, errors: 4 }).at(-1)).toContain('; 4 of 10 games stopped with an error');
  expect(simulationFindings({ metrics: [], fired: { mine: 0 }, games: 3, errors: 3 }).join()).not.toContain('mine');
});

test('a sweep that is stopped before its first game says nothing of the rules', () => {
  expect(sweepFindings([idle])).toEqual([expect.stringContaining('nothing was measured')]);
  expect(sweepRow(idle).at(-1)).toBe('not measured');
});

test('figures are written as the reader’s language writes them', () => {
  const german = new Language('de', {
    '{change} points': '{change} Punkte',
    '{figure} ({low} to {high})': '{figure} ({low} bis {high})',
    '{value, number, ::.0}': '{value, number, ::.0}',
  });
  const change = showDifference({ kind: 'rate', difference: 0.031, low: -0.0001, high: 0.062 });
  expect([english(change), german.word(change)]).toEqual(['+3.1 points (0.0 to +6.2)', '+3,1 Punkte (0,0 bis +6,2)']);
});

test('an objective goes by the title on its card, which a catalogue has', () => {
  const german = new Language('de', { 'The Hunter': 'Der Jäger' });
  expect(german.word(labelOf('win rate by objective: the-hunter'))).toBe('win rate by objective (Der Jäger)');
});
