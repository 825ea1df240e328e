import type { Member } from '../store/records.ts';
import type { WorkingCopy } from './working-copy.ts';

/** With `null`, the member is away from now on. */
export function setConnection(room: WorkingCopy, member: Member | undefined, connection: string | null): void {
  if (!member) return;
  room.edit();
  member.connection = connection;
  member.awaySince = Date.now();
}

export function connectionsOf({ lobby }: WorkingCopy): string[] {
  return lobby.members.flatMap(({ connection }) => connection ?? []);
}

/** Marks as away whoever still has one of these connections. */
export function disconnect(room: WorkingCopy, ended: readonly string[]): void {
  for (const member of room.lobby.members) {
    if (member.connection !== null && ended.includes(member.connection)) setConnection(room, member, null);
  }
}
