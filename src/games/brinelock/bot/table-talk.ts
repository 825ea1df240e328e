// What bots tell the people at the table of their plans.
import { msg, type Seat, type Text, type Viewer } from '../../../kernel/index.ts';
import { askedOf, favoursOf, isPlanner } from '../base/favours.ts';
import type { Dive } from '../base/kit.ts';
import { inCombat, intrudersIn, isFaceUp, isInside, roomAt } from '../base/station.ts';
import type { DiveView, PlanView } from '../base/view-types.ts';
import { theItem, theRoom } from '../base/words.ts';
import type { Errand } from './duties.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { planFor, type Plan } from './plan.ts';

const STAYING = msg('Means to stay put.');

function errandInWords({ game, me }: Outlook, { room: id, choice }: Errand): Text {
  const room = theRoom(game, id);
  const type = typeof choice === 'object' ? choice.type : choice;
  if (!isFaceUp(roomAt(game, id))) return msg('Means to explore {room}.', { room });
  if (type === 'room-action') return msg('Means to use {room}.', { room });
  if (typeof choice === 'object' && 'job' in choice) return msg('Means to repair {room}.', { room });
  const label = game.edition.actions.find(({ action }) => action.type === type)?.action.label;
  if (label) return msg('Has an errand in {room}: {action}.', { room, action: label });
  if (intrudersIn(game, id).length > 0) return msg('Means to fight in {room}.', { room });
  return id === me.room ? STAYING : msg('Means to go to {room}.', { room });
}

function toFriends(outlook: Outlook, { target, task, leaving, hunting }: Plan): PlanView<Text> {
  const { game, seat } = outlook;
  if (!target) return { text: hunting ? msg('Means to make noise, and draw intruders out.') : STAYING };
  const { room } = target;
  const asker = askedOf(game, seat)?.by;
  if (task?.type === 'give' && asker !== undefined && !target.choice) {
    return {
      room,
      text: msg('Means to bring {item} to {name}.', { item: theItem(game, task.item), name: game.name(asker) }),
    };
  }
  const isBoarding = leaving && roomAt(game, room).kind === 'moon-pool';
  return { room, text: isBoarding ? msg('Means to leave by the bell.') : errandInWords(outlook, target) };
}

/** Where a rival is bound, or why, would give its objective away. It names the next room only, as its move soon will. */
function toRivals({ game, me }: Outlook, { step: room }: Plan): PlanView<Text> {
  return room === me.room
    ? { text: STAYING }
    : { room, text: msg('Means to go to {room}.', { room: theRoom(game, room) }) };
}

function planOf(game: Dive, seat: Seat): PlanView<Text> {
  const task = askedOf(game, seat)?.task;
  if (inCombat(game, seat)) return { task, text: msg('Has an intruder to deal with first.') };
  const outlook = outlookOf(game, seat);
  return { task, ...(outlook.holder === null ? toFriends : toRivals)(outlook, planFor(outlook)) };
}

/** A view with each bot's plan in it, and what the viewer may ask of that bot. Bots alone say nothing to each other. */
export function withTableTalk(view: DiveView<Text>, game: Dive, viewer: Viewer): DiveView<Text> {
  if (game.outcome || game.seats.every((seat) => game.seat(seat).player !== 'human')) return view;
  const crew = view.crew.map((member) => {
    const { seat } = member;
    if (!isPlanner(game, seat) || !isInside(game, seat)) return member;
    const favours = typeof viewer === 'number' ? favoursOf(game, viewer, seat) : [];
    return { ...member, plan: planOf(game, seat), favours };
  });
  return { ...view, crew };
}
