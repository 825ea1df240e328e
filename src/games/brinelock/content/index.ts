import {
  clone,
  findName,
  InputError,
  quote,
  within,
  type ContentRequest,
  type SeatSetup,
} from '../../../kernel/index.ts';
import { CARDS } from './cards.ts';
import { ITEMS, RECIPES } from './items.ts';
import { SHARED_MODES } from './modes.ts';
import { intrudersFor, numbersFor } from './numbers.ts';
import { SECRET_OBJECTIVES, sharedObjectives } from './objectives.ts';
import { ROLES } from './roles.ts';
import type { Content } from './schema.ts';
import { ROOM_CARDS, TOKENS } from './station.ts';

export function makeContent({ mode, seats, settings }: ContentRequest): Content {
  const setting = Object.keys(settings).find((name) => settings[name] !== undefined);
  if (setting !== undefined) {
    throw new InputError(`Brinelock has no setting ${quote(setting)}: its station is dealt anew for each dive.`);
  }
  const picks = seats.map((seat) => within(seat.name, () => pickedRole(seat)));
  const shared = picks.find((role, seat) => role !== null && picks.indexOf(role) !== seat);
  if (shared) throw new InputError(`Two seats have picked the ${shared}. Each role is for one seat.`);
  return clone({
    numbers: numbersFor(seats.length),
    rooms: ROOM_CARDS,
    tokens: [...TOKENS],
    intruders: intrudersFor(seats.length),
    cards: CARDS,
    roles: ROLES,
    picks,
    items: ITEMS,
    recipes: RECIPES,
    objectives: SHARED_MODES.includes(mode) ? sharedObjectives(seats.length) : SECRET_OBJECTIVES,
  });
}

function pickedRole({ picks = {} }: SeatSetup): string | null {
  for (const name of Object.keys(picks)) findName('pick', name, ['role']);
  const { role = null } = picks;
  if (role === null) return null;
  if (typeof role !== 'string') throw new InputError('A role is given by its name, such as "diver".');
  return findName('role', role, Object.keys(ROLES));
}
