import { must, term, type Seat } from '../../../kernel/index.ts';
import type { Deed, Goal } from '../content/schema.ts';
import { leadsOf } from './directions.ts';
import { isHeavy } from './items.ts';
import type { Dive } from './kit.ts';
import { levelOf, ROOMS } from './layout.ts';
import type { Objective, Progress } from './shapes.ts';
import { crewOf, isFaceUp, roomAt } from './station.ts';
import type { Crew, Item } from './world.ts';

export function credit(game: Dive, seat: Seat, deed: Deed): void {
  const { deeds } = crewOf(game, seat);
  deeds[deed] = (deeds[deed] ?? 0) + 1;
  game.trigger('credited', { seat, deed });
}

export function namedSeat(game: Dive, holder: Seat, seatsOn: number): Seat {
  return (holder + seatsOn + game.seats.length) % game.seats.length;
}

function survivorsWith(crew: readonly Crew[], share: (each: Crew) => number, need: number): Progress {
  const progress = { have: 0, need, below: 0 };
  for (const each of crew) {
    const amount = each.state === 'dead' ? 0 : share(each);
    progress.have += amount;
    if (each.state !== 'escaped') progress.below += amount;
  }
  return progress;
}

/** The living count as survivors, so that it says where things would stand if they all got out now. */
export function progressOf(game: Dive, goal: Goal, holder: Seat | null): Progress {
  const { crew } = game.world;
  const counted = holder === null ? crew : [crewOf(game, holder)];
  switch (goal.kind) {
    case 'deeds': {
      let have = 0;
      for (const { deeds } of counted) for (const deed of goal.deeds) have += deeds[deed] ?? 0;
      return { have, need: goal.count };
    }
    case 'chart': {
      const rooms = ROOMS.filter((room) => goal.levels.includes(levelOf(room)));
      return { have: rooms.filter((room) => isFaceUp(roomAt(game, room))).length, need: rooms.length };
    }
    case 'carry': {
      const counts = (item: Item): boolean => (goal.item ? item.id === goal.item : !isHeavy(game, item));
      return survivorsWith(counted, ({ items }) => items.filter(counts).length, goal.count);
    }
    case 'survivors':
      return survivorsWith(crew, () => 1, goal.count);
    case 'first-bell':
      return { have: Number(counted.some(({ bell }) => bell === 1)), need: 1 };
    case 'abandon':
      return { have: Number(crewOf(game, namedSeat(game, holder ?? 0, goal.seatsOn)).state === 'dead'), need: 1 };
  }
}

export function printedObjectives({ content }: Dive): Record<string, Objective> {
  return Object.fromEntries(
    Object.entries(content.objectives).map(([id, { title, text, goal }]): [string, Objective] => [
      id,
      {
        title: term(title),
        text: term(text),
        progress: (game, holder) => progressOf(game, goal, holder),
        leads: (game, holder) => leadsOf(game, goal, holder),
      },
    ]),
  );
}

/** The deck that this game's objectives are dealt from, unshuffled. */
export function objectiveDeck({ content, derived: { objectives } }: Dive): string[] {
  return Object.keys(objectives).filter((id) => id in content.objectives || objectives[id]?.dealt);
}

export const objectiveOf = (game: Dive, id: string): Objective => must(game.derived.objectives[id], 'an objective');

/** Whether an objective would be met if all the living got out now. A shared one has no holder. */
export function isMet(game: Dive, id: string, holder: Seat | null): boolean {
  const { have, need } = objectiveOf(game, id).progress(game, holder);
  return have >= need;
}
