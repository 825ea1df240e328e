// Who the host is, and what a host can do about spectators.
import { InputError, msg } from '../../kernel/index.ts';
import { hostAwaySeconds, LIMITS, type CommandOf } from '../../protocol/index.ts';
import type { Lobby, Member } from '../store/records.ts';
import { Declined } from './errors.ts';
import type { WorkingCopy } from './working-copy.ts';

const memberWith = ({ members }: Readonly<Lobby>, id: number): Member | undefined =>
  members.find((member) => member.id === id);

const hasBeenAway = ({ connection, awaySince = 0 }: Member, seconds: number, now: number): boolean =>
  connection === null && now - awaySince >= seconds * 1000;

export function makeHost(room: WorkingCopy, member: Member): void {
  Object.assign(room.edit(), { host: member.id, election: undefined });
  member.sealed = undefined;
  room.say(msg('{name} is now the host.', { name: member.name }));
}

/** Throws if the seat is one whose secrets no host may come by. */
export function checkUnsealed({ sealed, name }: Member): void {
  if (sealed) throw new InputError(msg('{name} was replaced as host, so that seat stays theirs alone.', { name }));
}

export function elect(room: WorkingCopy, voter: Member, { member, agreed }: CommandOf<'elect'>): void {
  const { lobby } = room;
  const { election } = lobby;
  if (election?.member === member) {
    const isAsked = election.waiting.includes(voter.id) || voter.id === member;
    if (!isAsked) return;
    const waiting = election.waiting.filter((id) => id !== voter.id);
    room.edit().election = agreed ? { member, waiting } : undefined;
    if (!agreed) room.say(msg('{name} says no to a new host.', { name: voter.name }));
    return;
  }
  if (election || member !== voter.id || !agreed) throw new Declined('stale', msg('That request is no longer open.'));
  const host = memberWith(lobby, lobby.host);
  if (host && !hasBeenAway(host, hostAwaySeconds(lobby.pace), Date.now())) {
    throw new InputError(msg('The host has not been away for long enough.'));
  }
  const others = lobby.members.filter(({ id, seat }) => seat !== null && id !== member && id !== lobby.host);
  room.edit().election = { member, waiting: others.map(({ id }) => id) };
  room.say(msg('{name} asks to take over as host.', { name: voter.name }));
}

/** Ends an election if the host is back, or carries it out once nobody is left to ask. */
export function reviewElection(room: WorkingCopy, now: number): void {
  const { lobby, play } = room;
  if (!lobby.election) return;
  const [host, candidate] = [memberWith(lobby, lobby.host), memberWith(lobby, lobby.election.member)];
  if (host?.connection || typeof candidate?.seat !== 'number') return void (room.edit().election = undefined);
  const waiting = lobby.election.waiting.filter((id) => {
    const voter = memberWith(lobby, id);
    if (typeof voter?.seat !== 'number' || hasBeenAway(voter, LIMITS.voterAwaySeconds, now)) return false;
    return !play?.match.game.seat(voter.seat).conceded;
  });
  if (waiting.length < lobby.election.waiting.length) room.edit().election = { member: candidate.id, waiting };
  if (waiting.length > 0) return;
  if (host) host.sealed = true;
  makeHost(room, candidate);
}

function spectatorWith(room: WorkingCopy, id: number): Member {
  const member = memberWith(room.lobby, id);
  if (member?.seat !== null || id === room.lobby.host) throw new Declined('stale', msg('That is not a spectator.'));
  return member;
}

export const isMuted = ({ seat, muted }: Member): boolean => seat === null && muted === true;

export function mute(room: WorkingCopy, { member, muted }: CommandOf<'mute'>): void {
  spectatorWith(room, member).muted = muted;
  room.edit().wary ||= muted;
}

export function remove(room: WorkingCopy, { member: id }: CommandOf<'remove'>): void {
  const member = spectatorWith(room, id);
  const lobby = room.edit();
  lobby.members = lobby.members.filter((each) => each !== member);
  lobby.removed = [...(lobby.removed ?? []), member.tokenHash].slice(-LIMITS.members);
  lobby.wary = true;
  room.say(msg('The host removed {name} from the room.', { name: member.name }));
}
