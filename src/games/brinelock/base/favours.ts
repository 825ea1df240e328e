// What a person may ask of a bot. The world only notes it; acting on it is the bot's part.
import { msg, type GameDefinition, type Seat, type Text } from '../../../kernel/index.ts';
import { holds } from './items.ts';
import { brinelock, type Brinelock, type Dive } from './kit.ts';
import { ROOMS } from './layout.ts';
import { distinct } from './hand.ts';
import { isMet, objectiveOf } from './objectives.ts';
import { crewOf, EVERYONE, isInside, knows } from './station.ts';
import { theItem, theRoom } from './words.ts';
import type { Crew, Favour, Task } from './world.ts';

/** Whether a seat is played by a bot that makes plans. */
export const isPlanner = (game: Dive, seat: Seat): boolean => ['heuristic', 'search'].includes(game.seat(seat).player);

function isOpen(game: Dive, bot: Seat, by: Seat, task: Task): boolean {
  switch (task.type) {
    case 'winch':
      return !game.world.bell.winchFree;
    case 'leave':
      return game.world.bell.winchFree;
    case 'pursue':
      return game.world.objectives.includes(task.objective) && !isMet(game, task.objective, null);
    case 'give':
      return isInside(game, by) && holds(game, bot, task.item);
    case 'go':
      return true;
  }
}

/** What a bot has been asked to do, unless that is done or can no longer be. */
export function askedOf(game: Dive, bot: Seat): Crew['asked'] {
  const { asked } = crewOf(game, bot);
  return asked && isOpen(game, bot, asked.by, asked.task) ? asked : undefined;
}

function tasksFor(game: Dive, seat: Seat, bot: Seat): Task[] {
  const { objective, items } = crewOf(game, bot);
  // The winch is all that rivals have in common.
  if (objective !== null) return [{ type: 'winch' }];
  const known = distinct(items.filter((item) => knows(seat, item)).map(({ id }) => id));
  return [
    { type: 'winch' },
    ...game.world.objectives.map((objective): Task => ({ type: 'pursue', objective })),
    { type: 'leave' },
    ...known.map((item): Task => ({ type: 'give', item })),
    ...ROOMS.map((room): Task => ({ type: 'go', room })),
  ];
}

/** What a seat may ask of another now. */
export function favoursOf(game: Dive, seat: Seat, bot: Seat): Favour[] {
  if (game.outcome || seat === bot || !isPlanner(game, bot) || !isInside(game, bot)) return [];
  const { objective, items } = crewOf(game, bot);
  const favours: Favour[] = tasksFor(game, seat, bot).filter((task) => isOpen(game, bot, seat, task));
  if (objective === null && items.some((item) => !knows(seat, item))) favours.push({ type: 'show' });
  if (askedOf(game, bot)) favours.push({ type: 'never-mind' });
  return favours;
}

function inWords(game: Dive, name: string, bot: string, favour: Favour): Text {
  switch (favour.type) {
    case 'winch':
      return msg('{name} asks {bot} to free the winch.', { name, bot });
    case 'leave':
      return msg('{name} asks {bot} to leave by the bell.', { name, bot });
    case 'pursue':
      return msg('{name} asks {bot} to see to “{title}”.', {
        name,
        bot,
        title: objectiveOf(game, favour.objective).title,
      });
    case 'go':
      return msg('{name} asks {bot} to go to {room}.', { name, bot, room: theRoom(game, favour.room) });
    case 'give':
      return msg('{name} asks {bot} for {item}.', { name, bot, item: theItem(game, favour.item) });
    case 'show':
      return msg('{bot} shows the crew every item.', { bot });
    case 'never-mind':
      return msg('{name} leaves {bot} to decide.', { name, bot });
  }
}

const favourAsked = brinelock.event<{ seat: Seat; bot: Seat; favour: Favour }>('asked', ({ seat, bot, favour }, game) =>
  inWords(game, game.name(seat), game.name(bot), favour),
);

function ask(game: Dive, seat: Seat, bot: Seat, favour: Favour): void {
  const crew = crewOf(game, bot);
  game.emit(favourAsked, { seat, bot, favour });
  switch (favour.type) {
    case 'show':
      for (const item of crew.items) item.known = EVERYONE;
      return game.reveal();
    case 'never-mind':
      delete crew.asked;
      return;
    default:
      // Asking for an item names it aloud.
      if (favour.type === 'give')
        for (const item of crew.items) if (item.id === favour.item && knows(seat, item)) item.known = EVERYONE;
      crew.asked = { task: favour, by: seat };
      noteArrival(game, bot);
  }
}

export function noteArrival(game: Dive, bot: Seat): void {
  const { asked, room } = crewOf(game, bot);
  if (asked?.task.type === 'go' && asked.task.room === room) asked.arrived = true;
}

/** A bot that was sent to a room stays there for the rest of the round, and no longer. */
export function releaseArrived({ world }: Dive): void {
  for (const crew of world.crew) if (crew.asked?.arrived) delete crew.asked;
}

export const FAVOURS: GameDefinition<Brinelock>['favours'] = {
  choices: favoursOf,
  ask: (game, seat, bot, favour) => ask(game, seat, bot, favour as Favour),
};
