import { msg } from '../../../kernel/index.ts';
import { change, type Example } from './example.ts';

export const dominoes: Example = (say) => {
  const [points, pot] = [say(msg('Points')), say(msg('Pot'))];
  const fill = (amount: number) => ({ word: 'change-game-count', how: 'raise', counter: pot, amount });
  return {
    id: 'example-dominoes',
    game: say(msg('Dominoes')),
    title: say(msg('Smugglers’ dominoes')),
    about: say(msg('Match an open end, or knock and pass. Whoever plays their last tile wins the round.')),
    rules: [
      {
        id: 'the-pot',
        title: say(msg('The pot')),
        clauses: [
          { word: 'note', text: say(msg('Each knock feeds the pot, and the winner of the round takes it.')) },
          { word: 'player-counter', name: points, start: 0 },
          { word: 'game-counter', name: pot, start: 5 },
          { word: 'button', name: say(msg('Knock')), then: [fill(1)] },
          {
            word: 'button',
            name: say(msg('Take the pot')),
            then: [
              change('raise', points, { word: 'game-count', counter: pot }),
              { word: 'set-game-count', counter: pot, amount: 0 },
            ],
          },
          { word: 'when', moment: 'round-ends', then: [fill(5)] },
        ],
      },
      {
        id: 'the-smuggler',
        title: say(msg('The smuggler')),
        clauses: [
          {
            word: 'note',
            text: say(
              msg(
                'The smuggler may knock even with a tile that fits. Once in a round, anyone may accuse a player: if right, the smuggler draws two tiles, and if wrong, the accuser does.',
              ),
            ),
          },
          { word: 'dealt-token', name: say(msg('Role')), faces: [say(msg('Smuggler')), say(msg('Honest'))] },
        ],
      },
      {
        id: 'the-warehouse',
        title: say(msg('The warehouse')),
        clauses: [
          {
            word: 'note',
            text: say(
              msg(
                'In place of a knock, spend a key to pick the lock. If you get in, look at three unused tiles and play one.',
              ),
            ),
          },
          { word: 'hack', name: say(msg('Pick the lock')), puzzle: 'deduction' },
          { word: 'printed-token', copies: 4, name: say(msg('Key')), colour: 'amber' },
        ],
      },
      {
        id: 'a-tile-laid',
        title: say(msg('A tile laid is a tile played')),
        clauses: [{ word: 'note', text: say(msg('Once you let go of a tile that fits, it stays.')) }],
      },
    ],
  };
};
