import { rewound } from './cues/rewind.ts';
import type { Show } from './cues/use-show.ts';
import type { DiveBoardProps } from './types.ts';

type Sight = Pick<DiveBoardProps, 'view' | 'decision' | 'log'>;

/** What the board draws: no secret objective while others can see it, and a tide only as far as it has been shown. */
export function sightOf({ view: whole, decision, log, isOverlooked }: DiveBoardProps, { tide }: Show): Sight {
  const crew = whole.world.crew.map((member) => ({ ...member, objective: undefined }));
  const view = isOverlooked && !whole.outcome ? { ...whole, world: { ...whole.world, crew } } : whole;
  if (!tide) return { view, decision, log };
  return {
    view: { ...view, world: rewound(view.world, tide.toCome), decisions: [], waiting: [], outcome: null },
    decision: undefined,
    log: [{ id: 0, events: tide.told }],
  };
}
