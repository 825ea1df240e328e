import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { slagpit, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export const solidDoors: Rule<Slagpit> = defineRule(slagpit, {
  id: 'solid-doors',
  title: 'Solid doors',
  text: msg(
    'A solid door opens like any other two-way, one-way or team door, but whatever defeats walls fails against it.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Solid Doors',
  features: ['solid-doors'],
  modify: { barrier: (barrier, { edge }) => (edge.kind === 'door' && edge.solid ? Infinity : barrier) },
  scene,
  remix,
  table: {
    page: 'terrain',
    figure: {
      caption: 'Red walks through a solid door as through any other. It stops Blue’s shot, even one that passes walls.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   . H .   . |',
        '+   +   +   +   +',
        '| .   . H .   . |',
        '+---+---+---+---+',
      ],
      red: 'A1',
      blue: 'A2',
      arrows: ['A1 move D1', 'A2 shot C2 stopped'],
    },
  },
});
