import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { Language } from '../../kernel/index.ts';
import { heatFigures } from './figures.ts';

test('heat maps off and on give one count one colour, and name their rows and columns', () => {
  const grid = { width: 2, cells: ['floor', 'floor'], columnName: (column) => 'AB'[column] };
  const heats = [{ heat: { deaths: { 0: 5, 1: 1 } } }, { heat: { deaths: { 0: 5, 1: 50 } } }];
  const canvas = { document: parseHTML('<html></html>').document, width: 200, language: new Language('en-GB') };
  const [off, on] = heatFigures(heats, grid).map((figure) => figure.draw(canvas));
  const colours = (plot) => [...plot.querySelectorAll('rect')].map((cell) => cell.getAttribute('fill'));
  expect(colours(off)[0]).toBe(colours(on)[0]);
  expect(colours(off)[1]).not.toBe(colours(on)[1]);
  expect([...on.querySelectorAll('text')].map((text) => text.textContent).sort()).toEqual(['1', 'A', 'B']);
});
