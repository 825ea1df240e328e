import { expect, test } from 'vitest';
import { hasRules } from '../../../test/built-in-rules.ts';
import { games } from '../../catalog/index.ts';
import { createSetup, Match } from '../../kernel/index.ts';
import { brinelockScreen } from '../games/brinelock/index.ts';
import { slagpitScreen } from '../games/slagpit/index.ts';
import { playNow } from './play-now.ts';

test('a dive with every rule opens with a turn, and no question about objectives', async () => {
  const definition = await games.load('brinelock');
  const setup = createSetup(definition, { ...playNow({ definition, screen: brinelockScreen }), seed: 1 });
  expect(Match.start(definition, setup).view(0).decisions).toMatchObject([{ kind: 'turn' }]);
  const usual = createSetup(definition, { ...brinelockScreen.quickStart, seed: 1 });
  expect(Object.keys(usual.rules).filter((id) => !(id in setup.rules))).toEqual(
    ['objective-hack-all', 'objective-hunter'].filter((id) => hasRules(id)),
  );
});

test('past the ladder, a bout has every rule that fits its mode', async () => {
  const definition = await games.load('slagpit');
  const setupOf = (request) => createSetup(definition, { ...request, seed: 1 });
  expect(setupOf(playNow({ definition, screen: slagpitScreen }))).toEqual(setupOf(slagpitScreen.quickStart));
});
