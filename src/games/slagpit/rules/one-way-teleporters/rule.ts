import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { slagpit, tileAt, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export const oneWayTeleporters: Rule<Slagpit> = defineRule(slagpit, {
  id: 'one-way-teleporters',
  title: 'One-way teleporters',
  text: msg(
    'An entrance sends you to the exit with its number, and an exit sends you nowhere. An entrance with a coloured number takes only that team.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Teleporters, One-Way',
  rulings: [msg('In a free-for-all, anyone may use a coloured entrance.')],
  features: ['one-way-teleporters'],
  modify: {
    teleports(squares, { square, team }, { game }) {
      const { arena } = game.content;
      const entrance = tileAt(arena, square);
      if (entrance.kind !== 'entrance' || (team !== null && (entrance.team ?? team) !== team)) return squares;
      const exits = arena.squares.flatMap((tile, exit) =>
        tile.kind === 'exit' && tile.number === entrance.number ? exit : [],
      );
      return exits.length > 0 ? exits : squares;
    },
  },
  scene,
  remix,
  table: {
    page: 'terrain',
    figure: {
      caption: 'Entrance 1 sends to exit 1, and there is no way back. Only Red may use the red entrance 2.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '|I1   .   .  O1 |',
        '+   +   +   +   +',
        '|I2r  .   .  O2 |',
        '+---+---+---+---+',
      ],
      arrows: ['A1 move D1', 'A2 move D2'],
    },
  },
});
