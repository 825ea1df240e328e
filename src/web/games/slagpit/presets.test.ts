import { expect, test } from 'vitest';
import { hasRules } from '../../../../test/built-in-rules.ts';
import { slagpitGame } from '../../../games/slagpit/index.ts';
import { createSetup } from '../../../kernel/index.ts';
import { PRESETS } from './presets.ts';

test.for(PRESETS)(
  '$title starts a bout in every mode, with the rules of its own that fit',
  ({ rules, options }, { skip }) => {
    skip(!hasRules(...rules), 'It has a deleted rule.');
    for (const { id: mode } of slagpitGame.modes) {
      const fitting = slagpitGame.rules.filter(
        ({ id, modes }) => rules.includes(id) && (modes?.includes(mode) ?? true),
      );
      const setup = createSetup(slagpitGame, { seed: 1, mode, rules: fitting.map(({ id }) => id), options });
      expect(Object.keys(setup.rules).length).toBeGreaterThan(0);
    }
  },
);
