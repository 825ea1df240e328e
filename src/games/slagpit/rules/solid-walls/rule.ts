import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { slagpit, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export const solidWalls: Rule<Slagpit> = defineRule(slagpit, {
  id: 'solid-walls',
  title: 'Solid walls',
  text: msg(
    'Only a teleport gets past a solid wall. It stops a ghost step, a bore round, and a shot that needs no sight.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Solid Walls',
  features: ['solid-walls'],
  modify: { barrier: (barrier, { edge }) => (edge.kind === 'wall' && edge.solid ? Infinity : barrier) },
  scene,
  remix,
  table: {
    page: 'terrain',
    text: 'Only a teleport gets past a solid wall. It stops a move or a shot that passes through walls, and a shot that needs no sight.',
    figure: {
      caption: 'A card that passes walls gets Red through the plain one. The solid wall stops Blue.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   . | .   . |',
        '+   +   +   +   +',
        '| .   . # .   . |',
        '+---+---+---+---+',
      ],
      red: 'A1',
      blue: 'A2',
      arrows: ['A1 move D1', 'A2 move C2 stopped'],
    },
  },
});
