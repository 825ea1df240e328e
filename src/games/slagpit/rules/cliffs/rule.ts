import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import { oncePerBoard, slagpit, type Hazard, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface CliffsOptions {
  readonly fallPenalty: boolean;
}

const ID = 'cliffs';
const CLIFF = { kind: 'fall', name: 'cliff', rule: ID };
const PIT = { ...CLIFF, name: 'pit' };

const pitsOf = oncePerBoard((game): readonly Hazard[] => {
  const squares = game.derived.squaresOf('pit');
  return squares.length > 0 ? [{ source: PIT, squares, dice: 'fatal' }] : [];
});

export const cliffs: Rule<Slagpit, CliffsOptions> = defineRule(slagpit, {
  id: ID,
  title: 'Cliffs and pits',
  text: msg(
    'Go over a cliff edge or into a pit, pushed or not, and you are fragged. Nobody scores, and all that you would have dropped is discarded.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Cliff of Death and the Bottom-less Pit',
  rulings: [
    msg('You go over when you cross a cliff edge, or enter a pit without leaping it. Neither blocks sight.'),
    msg('A fall leaves no blood counter. A flag that falls goes home, and nobody has recovered it.'),
    msg('Falling by your own doing costs {fallPenalty, select, true {as much as a self-frag} other {no score}}.'),
  ],
  features: ['cliffs'],
  options: { fallPenalty: option.flag('A fall that nobody caused counts as a self-frag', true) },
  modify: {
    fall: (source, { edge }) => (edge.kind === 'cliff' ? CLIFF : source),
    barrier: (barrier, { edge }) => (edge.kind === 'cliff' ? 0 : barrier),
    hazards(hazards, _args, { game }) {
      const pits = pitsOf(game);
      return pits.length === 0 ? hazards : hazards.length === 0 ? pits : [...pits, ...hazards];
    },
    frag(frag, _args, { options }) {
      if (frag.source.rule !== ID) return frag;
      return { ...frag, drops: false, by: options.fallPenalty && frag.by === frag.seat ? frag.seat : null };
    },
  },
  scene,
  remix,
  table: {
    page: 'terrain',
    rulings: [
      'You go over when you cross a cliff edge, or enter a pit without jumping it. Neither blocks sight.',
      'A fall leaves no blood counter. A flag that falls goes home, and nobody has recovered it.',
      msg('A fall by your own doing {fallPenalty, select, true {counts as a self-frag} other {costs no points}}.'),
    ],
    options: { fallPenalty: { default: false } },
    figure: {
      caption: 'Red steps over the cliff edge, and Blue is pushed into the pit. Both are fragged.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   . ! .   . |',
        '+   +   +   +   +',
        '| .   .   .   X |',
        '+---+---+---+---+',
      ],
      red: 'A1',
      blue: 'B2',
      arrows: ['A1 move C1', 'B2 move D2'],
    },
  },
});
