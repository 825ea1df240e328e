import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { slagpit, tileAt, type Slagpit, type Square } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export const pairedTeleporters: Rule<Slagpit> = defineRule(slagpit, {
  id: 'paired-teleporters',
  title: 'Paired teleporters',
  text: msg(
    'A lettered teleporter sends you only to others with its letter, and a plain one only to other plain ones.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Teleporters, Paired',
  features: ['lettered-teleporters'],
  modify: {
    teleports(squares, { square }, { game }) {
      if (squares.length === 0) return squares;
      const letterOn = (place: Square) => {
        const tile = tileAt(game.content.arena, place);
        return tile.kind === 'teleporter' ? tile.letter : undefined;
      };
      const partners = squares.filter((other) => letterOn(other) === letterOn(square));
      return partners.length < squares.length ? partners : squares;
    },
  },
  scene,
  remix,
  table: {
    page: 'terrain',
    figure: {
      caption: 'A leads only to A, and B only to B, in either direction.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '|Ta   .   .  Ta |',
        '+   +   +   +   +',
        '|Tb   .   .  Tb |',
        '+---+---+---+---+',
      ],
      arrows: ['A1 move D1', 'D2 move A2'],
    },
  },
});
