import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../test/built-in-rules.ts';
import { Match, type Entry } from '../../kernel/index.ts';
import { stageScene, type SceneSpec } from './scene.ts';

const [smartgun] = await rulesNamed('smartgun');

function matchAt(spec: SceneSpec) {
  const { definition, setup } = stageScene(spec);
  const match = Match.start(definition, setup);
  const choose = (type: string): void => {
    const { id, seat, choices } = match.game.decisions[0]!;
    match.submit({ type: 'choose', seat, decision: id, choice: choices!.find((choice) => choice.type === type) });
  };
  return { match, choose };
}

test.runIf(hasRules('smartgun'))(
  'a timeout names no rule, which would show that one had been consulted about a hidden item',
  () => {
    const { match, choose } = matchAt({
      rules: [smartgun],
      crew: [{ hand: [] }, { items: ['smartgun', 'ammo'] }],
      arrange: (game) => void (game.seat(0).orders.turn = 'ask'),
    });
    choose('pass');
    const { events } = match.submit({ type: 'timeout', seat: 1, decision: match.game.decisions[0]!.id }) as Entry;
    expect(events[0]).toMatchObject({ type: 'timeout', text: 'Bo runs out of time.' });
    expect(events[0]).not.toHaveProperty('rules');
  },
);

test('the choice that ends a dive shows every objective, so taking it back needs consent', () => {
  const { match, choose } = matchAt({
    mode: 'semi-co-op',
    winchFree: true,
    crew: [{ at: 'moon-pool', hand: ['rest', 'rest'] }, {}],
    arrange: ({ world }) => void (world.crew[1]!.state = 'escaped'),
  });
  choose('room-action');
  expect(match.view(0).world.crew[1]!.objective).toBeDefined();
  expect(match.undoTerms(0)).toMatchObject({ free: false, consent: [1] });
});
