import { InputError, type Seat, type SeatSetup } from '../../kernel/index.ts';
import { LIMITS, type Command, type Proposal } from '../../protocol/index.ts';
import type { Member } from '../store/records.ts';
import { Declined } from './errors.ts';
import { holderOf, noteProblem, termsOf } from './lobby.ts';
import { hashOf, newSecret } from './secrets.ts';
import type { WorkingCopy } from './working-copy.ts';

type Of<Type> = Extract<Command, { type: Type }>;

export function seatAt({ lobby }: WorkingCopy, seat: Seat): SeatSetup {
  const found = lobby.seats[seat];
  if (!found) throw new InputError(`There is no seat ${seat + 1}.`);
  return found;
}

export function addMember(room: WorkingCopy, known: Pick<Member, 'name' | 'tokenHash' | 'connection'>): Member {
  const lobby = room.edit();
  if (lobby.members.length >= LIMITS.members) {
    const absent = lobby.members.find(({ id, seat, connection }) => seat === null && !connection && id !== lobby.host);
    if (!absent) throw new InputError(`This room has its limit of ${LIMITS.members} people. You can still watch.`);
    lobby.members = lobby.members.filter((member) => member !== absent);
  }
  const member = { ...known, id: lobby.nextMember++, seat: null, agreed: null };
  lobby.members.push(member);
  return member;
}

export function sit(room: WorkingCopy, member: Member, seat: Seat | null): void {
  if (seat === member.seat) return;
  if (room.play && room.lobby.kind === 'game') throw new InputError('The game has started, so the seats are fixed.');
  if (seat !== null) {
    const holder = holderOf(room.lobby, seat);
    if (holder) throw new InputError(`${holder.name} has that seat.`);
    if (seatAt(room, seat).player !== 'human') throw new InputError('A bot has that seat. The host can free it.');
  }
  room.edit();
  member.seat = seat;
}

export function pick(room: WorkingCopy, member: Member, { seat, picks }: Of<'pick'>): void {
  const chooser = holderOf(room.lobby, seat)?.id ?? room.lobby.host;
  if (chooser !== member.id) throw new Declined('not-yours', 'That seat is not yours.');
  room.edit().seats[seat] = { ...seatAt(room, seat), picks };
  noteProblem(room);
}

export function propose(room: WorkingCopy, proposal: Proposal): void {
  const lobby = Object.assign(room.edit(), termsOf(room.definition, proposal));
  lobby.terms++;
  for (const member of lobby.members) {
    if (member.seat !== null && lobby.seats[member.seat]?.player !== 'human') member.seat = null;
  }
  room.say('The host changed the set-up.');
}

export function fill(room: WorkingCopy, { seat, player, level }: Of<'fill'>): void {
  const { name, picks } = seatAt(room, seat);
  const holder = holderOf(room.lobby, seat);
  if (holder) {
    holder.seat = null;
    room.say(`The host took ${holder.name} out of their seat.`);
  }
  const fresh = `${player === 'human' ? 'Player' : 'Bot'} ${seat + 1}`;
  room.edit().seats[seat] = { name: room.play ? name : fresh, player, level, picks };
  if (!room.play) noteProblem(room);
}

/** Returns the seat's new token. The old one stops working, and its device is cut off. */
export function reissue(room: WorkingCopy, host: Member, seat: Seat): string {
  const holder = holderOf(room.lobby, seat);
  if (!holder) throw new InputError('Nobody holds that seat.');
  if (holder === host) throw new InputError('That is your own seat. Move it to another device instead.');
  const token = newSecret();
  holder.tokenHash = hashOf(token);
  holder.connection = null;
  room.say(`${host.name} issued a new link for the seat of ${holder.name}. The old one no longer works.`);
  return token;
}

export function passHosting(room: WorkingCopy, seat: Seat): void {
  const holder = holderOf(room.lobby, seat);
  if (!holder) throw new InputError('Nobody holds that seat.');
  room.edit().host = holder.id;
  room.say(`${holder.name} is now the host.`);
}
