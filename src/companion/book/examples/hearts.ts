import { msg } from '../../../kernel/index.ts';
import { change, type Example } from './example.ts';

export const hearts: Example = (say) => {
  const points = say(msg('Points'));
  const [dealing, tricks, scoring] = [say(msg('Dealing')), say(msg('Tricks')), say(msg('Scoring'))];
  const others = { word: 'players-except', among: 'everyone', except: 'player' };
  return {
    id: 'example-hearts',
    game: say(msg('Hearts')),
    title: say(msg('Kitchen-table Hearts')),
    about: say(
      msg(
        'Follow suit, and take as few hearts as you can. Each is a point, the queen of spades is 13, and the lowest score wins.',
      ),
    ),
    phases: [dealing, tricks, scoring],
    rules: [
      {
        id: 'score-sheet',
        title: say(msg('Score sheet')),
        clauses: [
          { word: 'player-counter', name: points, start: 0, least: -50 },
          {
            word: 'number-button',
            name: say(msg('Points taken')),
            most: 25,
            then: [change('raise', points, 'entered')],
          },
          { word: 'button', name: say(msg('Shoot the moon')), then: [change('raise', points, 26, others)] },
        ],
      },
      {
        id: 'the-weather',
        title: say(msg('The weather')),
        clauses: [
          { word: 'reminder', phase: dealing, text: say(msg('The dealer draws the weather for this hand.')) },
          {
            word: 'deck',
            name: say(msg('The weather')),
            pieces: [
              { word: 'piece', copies: 3, title: say(msg('Fair')), text: say(msg('Pass three cards to the left.')) },
              { word: 'piece', copies: 2, title: say(msg('Gale')), text: say(msg('Pass five cards to the right.')) },
              {
                word: 'piece',
                copies: 1,
                title: say(msg('Fog')),
                text: say(msg('Pass nothing, and play the first trick face down.')),
              },
            ],
          },
        ],
      },
      {
        id: 'a-quiet-promise',
        title: say(msg('A quiet promise')),
        clauses: [
          {
            word: 'note',
            text: say(
              msg(
                'Before the first trick, you may promise to take no points. Keep it, and take 5 off your score. Break it, and add 5.',
              ),
            ),
          },
          { word: 'chosen-token', name: say(msg('Promise')), faces: [say(msg('No promise')), say(msg('No points'))] },
          { word: 'reminder', phase: scoring, text: say(msg('Reveal the promises.')) },
        ],
      },
      {
        id: 'the-misdeal',
        title: say(msg('The misdeal')),
        clauses: [
          { word: 'note', text: say(msg('The loser of the last game starts with this card.')) },
          {
            word: 'printed-card',
            copies: 1,
            title: say(msg('The misdeal')),
            colour: 'red',
            text: say(msg('Give this up before the pass, and the hand is dealt again.')),
          },
        ],
      },
    ],
  };
};
