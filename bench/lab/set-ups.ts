// The cheapest real games: short duels on the smallest arena, and solo dives.
import { brinelockGame } from '../../src/games/brinelock/index.ts';
import { slagpit } from '../../src/games/slagpit/base/kit.ts';
import { slagpitGame } from '../../src/games/slagpit/index.ts';
import { anyGame, defineRule, Registry, withRules, type SetupRequest } from '../../src/kernel/index.ts';
import { optionContrast, ruleContrast, type Contrast } from '../../src/lab/contrast.ts';

/** It does nothing to the game, but no die falls as it did, which is the hardest kind of nothing to recognise. */
const otherDice = defineRule(slagpit, {
  id: 'other-dice',
  title: 'Other dice',
  text: 'Play with another set of dice.',
  credit: 'The benchmark',
  state(game) {
    game.reseed(game.stream('other-dice').key());
    return {};
  },
});

const bout = anyGame({ ...withRules(slagpitGame, [otherDice]), familiar: [otherDice.id] });
const dive = anyGame(brinelockGame);

export const registry: Registry = new Registry({
  slagpit: () => Promise.resolve(bout),
  brinelock: () => Promise.resolve(dive),
});

const DUEL: SetupRequest = {
  seed: 'intervals',
  rules: 'none',
  seats: ['heuristic', 'heuristic'],
  options: { base: { rounds: 4 } },
  settings: { map: 'tap-hole', tuning: 'classic' },
};

export const CONTRASTS: Readonly<Record<'nothing' | 'heat' | 'brief' | 'hand', Contrast>> = {
  nothing: ruleContrast(bout, DUEL, otherDice.id),
  heat: optionContrast(bout, DUEL, 'heat', { base: { rounds: 4, heat: 3 } }),
  brief: optionContrast(bout, { ...DUEL, options: { base: { rounds: 2 } } }, 'brief', { base: { rounds: 3 } }),
  hand: optionContrast(
    dive,
    { seed: 'intervals', mode: 'solo', rules: 'none', settings: { tuning: 'classic' } },
    'hand',
    { base: { hand: 6 } },
  ),
};
