import { msg } from '../../../kernel/index.ts';
import { change, type Example } from './example.ts';

export const pig: Example = (say) => {
  const [points, prize] = [say(msg('Points')), say(msg('Prize'))];
  return {
    id: 'example-pig',
    game: say(msg('Pig')),
    title: say(msg('Pig in a hurry')),
    about: say(
      msg(
        'Roll one die as often as you dare, and bank the total. A 1 loses it and ends your turn. The first to 100 wins.',
      ),
    ),
    rules: [
      {
        id: 'the-trough',
        title: say(msg('The trough')),
        options: [{ word: 'number-option', name: prize, value: 10, least: 1, most: 30 }],
        clauses: [
          { word: 'note', text: say(msg('If your first roll of a turn is a 1, roll on the trough.')) },
          { word: 'player-counter', name: points, start: 0 },
          { word: 'number-button', name: say(msg('Bank')), most: 100, then: [change('raise', points, 'entered')] },
          {
            word: 'roll-table',
            name: say(msg('The trough')),
            dice: 1,
            sides: 6,
            results: [
              { word: 'result', from: 1, text: say(msg('You slip in the mud.')), then: [change('lower', points, 5)] },
              { word: 'result', from: 2, to: 4, text: say(msg('It is empty.')) },
              { word: 'result', from: 5, text: say(msg('Start your turn again.')) },
              {
                word: 'result',
                from: 6,
                text: say(msg('A truffle!')),
                then: [change('raise', points, { word: 'option', name: prize })],
              },
            ],
          },
        ],
      },
      {
        id: 'no-dithering',
        title: say(msg('No dithering')),
        clauses: [
          {
            word: 'note',
            text: say(msg('Anyone may start the timer on a slow player, who must bank when it runs out.')),
          },
          { word: 'timer', name: say(msg('Make up your mind')), length: 10, unit: 'seconds' },
        ],
      },
      {
        id: 'the-poke',
        title: say(msg('A pig in a poke')),
        clauses: [
          { word: 'note', text: say(msg('Whoever is last may draw from the poke before their turn.')) },
          {
            word: 'bag',
            name: say(msg('The poke')),
            pieces: [
              { word: 'piece', copies: 2, title: say(msg('Piglet')), text: say(msg('Ignore your first 1 this turn.')) },
              { word: 'piece', copies: 1, title: say(msg('Cat')), text: say(msg('Miss this turn.')) },
            ],
          },
        ],
      },
    ],
  };
};
