import { SETUP_LIMITS } from '../../kernel/index.ts';
import type { Lobby, Member } from '../store/records.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Names that differ only in case, spacing, width or unseen marks read as one. */
const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

/** The name itself, or if that is taken, the name with the first number that makes it free. */
function freeName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(keyOf));
  let free = name;
  for (let count = 2; keys.has(keyOf(free)); count++) {
    free = `${name.slice(0, SETUP_LIMITS.nameLength - ` ${count}`.length).replace(/\p{Surrogate}$/u, '')} ${count}`;
  }
  return free;
}

const namesOf = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);
const botsOf = ({ seats, members }: Readonly<Lobby>): Lobby['seats'] =>
  seats.filter(({ player }, seat) => player !== 'human' && !members.some((member) => member.seat === seat));

/** Gives a member a name that nobody else in the room has. */
export function giveName(room: WorkingCopy, member: Member, wanted: string): void {
  const lobby = room.edit();
  const others = lobby.members.filter((each) => each !== member);
  // Whoever is left over from a lost link, or from a table's seat, does not keep its name from the seat's next holder.
  const yields = ({ seat, connection }: Member): boolean =>
    member.seat !== null && seat === null && (!connection || lobby.kind === 'table');
  member.name = freeName(wanted, namesOf([...others.filter((each) => !yields(each)), ...botsOf(lobby)]));
  const namesake = others.find(({ name }) => keyOf(name) === keyOf(member.name));
  if (namesake) namesake.name = freeName(namesake.name, namesOf([...lobby.members, ...lobby.seats]));
}

/** Renames any bot of a lobby that has the name of a person, or of a bot before it. */
export function nameBotsApart(room: WorkingCopy): void {
  const lobby = room.edit();
  const taken = namesOf(lobby.members);
  lobby.seats = lobby.seats.map((seat) => {
    if (seat.player === 'human') return seat;
    const name = freeName(seat.name, taken);
    taken.push(name);
    return { ...seat, name };
  });
}
