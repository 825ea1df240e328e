import { expect, test, vi } from 'vitest';
import { wonBid } from '../../../test/toy/start.ts';
import { choicesOfType, Refusal } from '../index.ts';

function lazyTurn() {
  const game = wonBid().game.clone({ isLazy: true });
  return { game, decision: game.decisions[0] };
}

test('a lazy game takes a choice without listing the other actions', () => {
  const { game } = wonBid();
  const gambles = vi.spyOn(game.edition.action('gamble').action, 'offer');
  const lazy = game.clone({ isLazy: true });
  expect(lazy.choose(lazy.decisions[0], { type: 'bank' })).toEqual({ type: 'bank' });
  expect(gambles).not.toHaveBeenCalled();
  gambles.mockRestore();
});

test('it lists what any game does, when asked', () => {
  const { decision } = lazyTurn();
  expect(choicesOfType(decision, 'gamble')).toEqual([{ type: 'gamble' }]);
  expect(decision.choices).toEqual([{ type: 'bank' }, { type: 'gamble' }]);
});

test.each([{ type: 'steal' }, { type: 'bank', coins: 9 }, null])('it refuses %j', (choice) => {
  const { game, decision } = lazyTurn();
  expect(game.choose(decision, choice)).toBeInstanceOf(Refusal);
});

test('it will not list the choices of a position that has passed', () => {
  const { game, decision } = lazyTurn();
  game.choose(decision, decision.default);
  expect(() => decision.choices).toThrow('only the choices that are open');
});
