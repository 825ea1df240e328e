import {
  clone,
  findName,
  InputError,
  msg,
  quote,
  term,
  within,
  type ContentRequest,
  type SeatSetup,
} from '../../../kernel/index.ts';
import { SHARED_MODES } from './modes.ts';
import type { Content } from './schema.ts';
import { FIGURES } from './tunings.ts';

export function makeContent({ mode, seats, settings, tuning = 'standard' }: ContentRequest): Content {
  const setting = Object.keys(settings).find((name) => settings[name] !== undefined);
  if (setting !== undefined) {
    throw new InputError(
      msg('Brinelock has no setting {name}: its station is dealt anew for each dive.', { name: quote(setting) }),
    );
  }
  const { numbers, intruders, sharedObjectives, secretObjectives, ...figures } = FIGURES[tuning];
  const crew = seats.length;
  const picks = seats.map((seat) => within(seat.name, () => pickedRole(seat, figures.roles)));
  const shared = picks.find((role, seat) => role !== null && picks.indexOf(role) !== seat);
  if (shared)
    throw new InputError(msg('Two seats have picked the {role}. Each role is for one seat.', { role: term(shared) }));
  return clone({
    ...figures,
    numbers: numbers(crew),
    intruders: intruders(crew),
    picks,
    objectives: SHARED_MODES.includes(mode) ? sharedObjectives(crew) : secretObjectives,
  });
}

function pickedRole({ picks = {} }: SeatSetup, roles: Content['roles']): string | null {
  for (const name of Object.keys(picks)) findName('pick', name, ['role']);
  const { role = null } = picks;
  if (role === null) return null;
  if (typeof role !== 'string') throw new InputError('A role is given by its name, such as "diver".');
  return findName('role', role, Object.keys(roles));
}
