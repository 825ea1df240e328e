import { expect, test } from 'vitest';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { anyGame, createSetup, english, Match } from '../../kernel/index.ts';
import { inspect, playedIn } from './index.ts';

const slagpit = anyGame(slagpitGame);

/** Two people end this many turns, and each looks at their choices first. */
function matchOf(clauses, turns) {
  const own = [{ format: 'overrule-rule', version: 1, game: 'slagpit', id: 'mine', title: 'Mine', clauses }];
  const seats = ['Ada', 'Bo'].map((name) => ({ name, player: 'human' }));
  const match = Match.start(slagpit, createSetup(slagpit, { seed: 1, seats, rules: ['mine'], own }));
  while (turns > 0) {
    const { id, seat, kind, default: usual } = match.view('all').decisions[0];
    match.submit({ type: 'choose', seat, decision: id, choice: kind === 'turn' ? { type: 'end-turn' } : usual });
    if (kind === 'turn') turns--;
  }
  return match;
}

const clausesOf = (match, viewer = 'all', last = undefined) =>
  inspect(slagpit, playedIn(match.record, last), viewer)[0].clauses;
const told = ({ round, about, acts, why, did }) => [round, acts, [...about, ...why, ...did].map(english).join(' | ')];

const tokens = { word: 'player-counter', name: 'tokens', start: 1 };
const count = { word: 'player-count', counter: 'tokens', of: 'player' };
const spend = { word: 'change-player-count', how: 'lower', counter: 'tokens', of: 'player', amount: 1 };
const spending = {
  word: 'when',
  moment: 'turn-ends',
  if: { word: 'compare', a: count, is: 'at-least', b: 1 },
  then: [spend],
};

test('each time that a clause was considered has its values, and what it then did', () => {
  const [{ verdict, occasions }] = clausesOf(matchOf([tokens, spending], 3));
  expect(english(verdict)).toBe('Considered 3 times, and it applied in 2 of those.');
  expect([occasions[0], occasions[2]].map(told)).toEqual([
    [
      2,
      false,
      'the fighter: Ada | The tokens count of the fighter: 0. | The tokens count of the fighter is at least 1? No.',
    ],
    [
      1,
      true,
      'the fighter: Ada | The tokens count of the fighter: 1. | The tokens count of the fighter is at least 1? Yes. | Lower the tokens of Ada by 1.',
    ],
  ]);
});

test('what was undone, and what lies after a step of a replay, is left out', () => {
  const match = matchOf([tokens, spending], 3);
  match.undo(match.undoTerms(0));
  expect(clausesOf(match)[0].occasions).toHaveLength(2);
  expect(english(clausesOf(match, 'all', 0)[0].verdict)).toBe('Never considered: “a turn ends” has not come up.');
});

test('a dial tells of its change once for each roll, and not for previews', () => {
  const [{ occasions }] = clausesOf(matchOf([{ word: 'replace', value: 'movement-dice', amount: 7 }], 1));
  expect(occasions.map(({ times }) => times)).toEqual([1]);
  expect(told(occasions[0])[2]).toMatch(/^the fighter: Ada \| .*movement dice.*: 7, in place of \d\.$/i);
});

test('a condition that reads a secret is shown, and counted, only for its holder', () => {
  const luck = { word: 'secret-counter', name: 'luck', start: 0, most: 3 };
  const isLucky = { word: 'compare', a: { word: 'secret-count', counter: 'luck' }, is: 'at-least', b: 2 };
  const match = matchOf(
    [luck, { word: 'action', name: 'Boast', cost: 0, if: isLucky, then: [{ word: 'say', text: 'Ha!' }] }],
    2,
  );
  const namesFor = (viewer) => clausesOf(match, viewer)[0].occasions.map(({ about }) => english(about[0]).slice(13));
  expect([0, 1, 'public', 'all'].map(namesFor)).toEqual([['Ada', 'Ada'], ['Bo'], [], ['Ada', 'Bo', 'Ada']]);
  expect(english(clausesOf(match, 'public')[0].verdict)).toMatch(/^Never considered/);
});

test('a clause that has reached its limit says so', () => {
  const once = {
    word: 'when',
    moment: 'turn-ends',
    limit: { word: 'times-per', times: 1, per: 'game' },
    then: [spend],
  };
  const [{ occasions }] = clausesOf(matchOf([tokens, once], 3));
  expect(told(occasions[0])).toEqual([2, false, 'the fighter: Ada | Once a game: used up.']);
});
