import { expect, test } from 'vitest';
import { scene } from '../../games/brinelock/scene.ts';
import { workshop } from '../../games/brinelock/workshop/index.ts';
import { sourceLanguage } from '../../kernel/index.ts';
import { screenOf } from './screens.ts';

test('each of a data rule’s counts is shown once, the whole game’s among them', () => {
  const clauses = [
    { word: 'game-counter', name: 'doom', start: 3 },
    { word: 'player-counter', name: 'air', start: 7 },
  ];
  const rule = { format: 'overrule-rule', version: 1, game: 'brinelock', id: 'counts', title: 'Counts', clauses };
  const drawn = screenOf('brinelock').draw(scene({ rules: [workshop.compile(rule)] }).view(0), sourceLanguage);
  expect(drawn.match(/(air|doom): \d/g)).toEqual(['air: 7', 'doom: 3']);
});
