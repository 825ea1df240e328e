import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { fighterOf, gearOf, slagpit, stepThrough, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { scene } from './scene.ts';

const useKey = stepThrough({
  type: 'use-key',
  effect: 'key',
  label: msg('Use a key card'),
  tool: msg('Key card'),
  whyNot: msg('You cannot step through a locked door of its colour from here.'),
  labelTo: (place) => msg('Unlock the door to {place}', { place }),
  cardFor(game, seat, door, direction) {
    // A key does not turn a one-way door round.
    if (door.kind !== 'door' || door.team === undefined || (door.oneWay ?? direction) !== direction) return undefined;
    return fighterOf(game, seat).gear.find((card) => gearOf(game, card).team === door.team);
  },
});

export const teamDoors: Rule<Slagpit> = defineRule(slagpit, {
  id: 'team-doors',
  title: 'Team doors',
  text: msg('A coloured door lets its own team through. Anyone else has to spend a key card that matches it.'),
  credit: CREDITS.mantuano,
  sourceHeading: 'Team Doors',
  rulings: [
    msg('The door locks again behind you, so each crossing takes a card.'),
    msg('In a free-for-all, everyone needs a key card.'),
  ],
  features: ['team-doors'],
  modify: { doorOpens: (opens, { door, team }) => opens && (door.team === undefined || door.team === team) },
  actions: [useKey],
  scene,
  table: {
    page: 'terrain',
    figure: {
      caption: 'Red passes a red door. Blue would have to discard a red key card.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   . r .   . |',
        '+   +   +   +   +',
        '| .   . r .   . |',
        '+---+---+---+---+',
      ],
      red: 'A1',
      blue: 'A2',
      arrows: ['A1 move D1', 'A2 move C2 stopped'],
    },
  },
});
