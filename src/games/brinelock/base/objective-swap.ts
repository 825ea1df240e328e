import { done, msg, type FrameKind, type Question, type Seat } from '../../../kernel/index.ts';
import { report } from './events.ts';
import { brinelock } from './kit.ts';
import { objectiveOf } from './objectives.ts';

type Swap = { type: 'keep-objectives' } | { type: 'swap-objective'; objective: string };

export const swapQuestion: Question<{ seat: Seat; objective: string }, Swap> = brinelock.question<
  { seat: Seat; objective: string },
  Swap
>('swap-objective', {
  prompt(game, { objective }) {
    const { title, text } = objectiveOf(game, objective);
    return msg('You may swap one objective for “{title}”: {text}', { title, text });
  },
  isPublic: true,
  choices: ({ world, content }) => [
    { type: 'keep-objectives' },
    ...world.objectives
      .filter((objective) => objective in content.objectives)
      .map((objective): Swap => ({ type: 'swap-objective', objective })),
  ],
  describe(game, _fields, choice) {
    if (choice.type === 'keep-objectives') return { label: msg('Keep the objectives') };
    const { title, text } = objectiveOf(game, choice.objective);
    return { label: msg('Give up “{title}”', { title }), detail: text };
  },
});

/** Lets the first seat swap one of the objectives that were dealt for this one. */
export const objectiveSwap: FrameKind<{ objective: string }> = brinelock
  .frame<{ objective: string }>('objective-swap')
  .step('ask', (game, { objective }) => swapQuestion({ seat: game.world.firstSeat, objective }))
  .step('swap', (game, { objective }, choice) => {
    if (choice.type === 'keep-objectives') return done;
    const { objectives } = game.world;
    objectives[objectives.indexOf(choice.objective)] = objective;
    return report(game, 'objective-swapped', { from: choice.objective, to: objective });
  });
