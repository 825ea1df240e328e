// How a bot goes about what a person has asked of it.
import { askedOf } from '../base/favours.ts';
import { crewOf } from '../base/station.ts';
import type { RoomId, Task } from '../base/world.ts';
import { dutiesOf, type Duties } from './duties.ts';
import { goalsOf, type Outlook } from './outlook.ts';

/** A task, and the duties that take the place of the bot's own. Leaving has none. */
export interface Assignment {
  readonly task: Task;
  readonly duties: Duties;
}

const WORTH = 200;

const idle = (): Duties => ({ errands: [], quarry: new Set(), needsRepair: false, lingers: false });
const goTo = (room: RoomId): Duties => ({ ...idle(), errands: [{ room, worth: WORTH, choice: undefined }] });

function dutiesFor(outlook: Outlook, task: Task, asker: RoomId): Duties {
  switch (task.type) {
    case 'leave':
      return idle();
    case 'go':
      return goTo(task.room);
    case 'give':
      return goTo(asker);
    case 'winch':
      return dutiesOf({ ...outlook, goals: [], hints: [] });
    case 'pursue': {
      const goals = goalsOf(outlook.game, [task.objective]);
      return dutiesOf({ ...outlook, goals, hints: goals.length > 0 ? [] : outlook.hints }, { winch: false });
    }
  }
}

/** Nothing, if the seat has no task, or can do nothing about it just now. */
export function assignmentOf(outlook: Outlook): Assignment | undefined {
  const { game, seat, me } = outlook;
  const asked = askedOf(game, seat);
  if (!asked) return undefined;
  const { task, by, arrived } = asked;
  // One that has been driven from the room does not walk back into the danger.
  if (task.type === 'go' && arrived && me.room !== task.room) return undefined;
  const duties = dutiesFor(outlook, task, crewOf(game, by).room);
  const hasWork = task.type === 'leave' ? me.larva === 0 : duties.errands.length + duties.quarry.size > 0;
  return hasWork ? { task, duties } : undefined;
}
