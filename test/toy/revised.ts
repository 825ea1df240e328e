import { anyGame, framesIn, Registry, type GameDefinition } from '../../src/kernel/index.ts';
import { titheWithRules } from './tithe-rules.ts';
import type { Tithe } from './tithe.ts';

const [main, ...others] = titheWithRules.frames;
const steps = main.steps.map((step) => (step.name === 'compare' ? { ...step, name: 'reveal' } : step));

/** Tithe as a later release has it, with a step renamed. No position in a bid can go on without the upgrade. */
export const revisedTithe: GameDefinition<Tithe> = {
  ...titheWithRules,
  frames: [{ kind: main.kind, steps }, ...others],
  upgrades: [
    (state) => {
      for (const frame of framesIn(state)) if (frame.kind === 'main' && frame.step === 'compare') frame.step = 'reveal';
    },
  ],
};

export const revisedRegistry = new Registry({ tithe: async () => anyGame(revisedTithe) });
