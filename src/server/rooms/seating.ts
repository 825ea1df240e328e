import { equal, InputError, msg, type Seat, type SeatSetup } from '../../kernel/index.ts';
import { LIMITS, type CommandOf } from '../../protocol/index.ts';
import type { Member } from '../store/records.ts';
import { Declined } from './errors.ts';
import { checkUnsealed } from './hosting.ts';
import { holderOf, noteProblem, termsOf } from './lobby.ts';
import { giveName, nameBotsApart } from './names.ts';
import type { WorkingCopy } from './working-copy.ts';

type AboutSeat = Pick<CommandOf<'host'>, 'seat' | 'holder'>;

export function seatAt({ lobby }: WorkingCopy, seat: Seat): SeatSetup {
  const found = lobby.seats[seat];
  if (!found) throw new InputError(msg('There is no seat {seat}.', { seat: seat + 1 }));
  return found;
}

export function addMember(room: WorkingCopy, known: Pick<Member, 'name' | 'tokenHash' | 'connection'>): Member {
  const lobby = room.edit();
  if (lobby.members.length >= LIMITS.members) {
    const absent = lobby.members.find(({ id, seat, connection }) => seat === null && !connection && id !== lobby.host);
    if (!absent)
      throw new InputError(
        msg('This room has its limit of {count} people. You can still watch.', { count: LIMITS.members }),
      );
    lobby.members = lobby.members.filter((member) => member !== absent);
  }
  const member = {
    ...known,
    id: lobby.nextMember++,
    seat: null,
    agreed: null,
    awaySince: Date.now(),
    muted: lobby.wary,
  };
  lobby.members.push(member);
  return member;
}

export function join(room: WorkingCopy, member: Member, { name, seat }: Omit<CommandOf<'join'>, 'type'>): void {
  if (seat !== undefined) sit(room, member, seat);
  giveName(room, member, name);
  const { play, lobby } = room;
  if (!play || play.finished || lobby.kind === 'table' || member.seat === null) return;
  if (member.name === play.match.game.name(member.seat)) return;
  play.submit({ type: 'rename', seat: member.seat, name: member.name });
  lobby.seats[member.seat] = { ...seatAt(room, member.seat), name: member.name };
}

function sit(room: WorkingCopy, member: Member, seat: Seat | null): void {
  if (seat === member.seat) return;
  if (room.play && room.lobby.kind === 'game')
    throw new InputError(msg('The game has started, so the seats are fixed.'));
  if (seat !== null) {
    const holder = holderOf(room.lobby, seat);
    if (holder) throw new InputError(msg('{name} has that seat.', { name: holder.name }));
    if (seatAt(room, seat).player !== 'human') throw new InputError(msg('A bot has that seat. The host can free it.'));
  }
  member.seat = seat;
}

export function pick(room: WorkingCopy, member: Member, { seat, picks }: CommandOf<'pick'>): void {
  const chooser = holderOf(room.lobby, seat)?.id ?? room.lobby.host;
  if (chooser !== member.id) throw new Declined('not-yours', msg('That seat is not yours.'));
  room.edit().seats[seat] = { ...seatAt(room, seat), picks };
  noteProblem(room);
}

export function propose(room: WorkingCopy, { proposal, terms, origins }: CommandOf<'propose'>): void {
  const { seats: before, terms: current } = room.lobby;
  if ((terms ?? current) !== current) throw new Declined('stale', msg('The set-up has just changed.'));
  const lobby = Object.assign(room.edit(), termsOf(room.definition, proposal));
  const sources = origins?.map((origin) => origin?.seat) ?? [...lobby.seats.keys()];
  const named = sources.filter((seat) => seat !== undefined);
  if (sources.length !== lobby.seats.length || new Set(named).size < named.length) {
    throw new InputError('Each seat needs one origin, and no two the same.');
  }
  origins?.forEach((origin, seat) => {
    const picks = origin && before[origin.seat]?.picks;
    if (picks && !equal(picks, origin.picks ?? {})) lobby.seats[seat] = { ...seatAt(room, seat), picks };
  });
  lobby.terms++;
  room.say(msg('The host changed the set-up.'));
  movePeople(room, sources);
  nameBotsApart(room);
  noteProblem(room);
}

/** People go where their seats went. Anyone whose seat is gone takes a free one, if there is one. */
function movePeople(room: WorkingCopy, sources: readonly (Seat | undefined)[]): void {
  const { seats, members } = room.edit();
  const seated = members.filter(({ seat }) => seat !== null);
  for (const member of seated) {
    const seat = sources.findIndex((source) => source === member.seat);
    member.seat = seats[seat]?.player === 'human' ? seat : null;
  }
  for (const member of seated.filter(({ seat }) => seat === null)) {
    const free = seats.findIndex(({ player }, seat) => player === 'human' && !holderOf(room.lobby, seat));
    if (free >= 0) member.seat = free;
    const { name } = member;
    room.say(
      free >= 0
        ? msg('{name} moves to seat {seat}.', { name, seat: free + 1 })
        : msg('{name} no longer has a seat.', { name }),
    );
  }
}

/** Who has a seat, if that is who the sender saw there. */
function seenHolder({ lobby }: WorkingCopy, { seat, holder: seen }: AboutSeat): Member | undefined {
  const holder = holderOf(lobby, seat);
  if (seen === undefined || seen === (holder?.id ?? null)) return holder;
  throw new Declined(
    'stale',
    holder
      ? msg('{name} has just taken seat {seat}.', { name: holder.name, seat: seat + 1 })
      : msg('That seat has just been left.'),
  );
}

export function personIn(room: WorkingCopy, about: AboutSeat): Member {
  const holder = seenHolder(room, about);
  if (!holder) throw new InputError(msg('Nobody holds that seat.'));
  return holder;
}

export function fill(room: WorkingCopy, { player, level, name: given, ...about }: CommandOf<'fill'>): void {
  const { seat } = about;
  const { name, picks } = seatAt(room, seat);
  const holder = seenHolder(room, about);
  if (holder) {
    if (room.play) checkUnsealed(holder);
    holder.seat = null;
    room.say(msg('The host took {name} out of their seat.', { name: holder.name }));
  }
  const fresh = given ?? `${player === 'human' ? 'Player' : 'Bot'} ${seat + 1}`;
  room.edit().seats[seat] = { name: room.play ? name : fresh, player, level, picks };
  nameBotsApart(room);
  if (!room.play) noteProblem(room);
}
