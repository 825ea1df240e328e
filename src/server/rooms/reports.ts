import { InputError, msg, writeSave, type Runaway, type View } from '../../kernel/index.ts';
import { type RoomSummary, type SeatExport, type SummaryRequest, type Ticket } from '../../protocol/index.ts';
import type { Member, RoomHead } from '../store/records.ts';
import { publicSetupOf } from './feed.ts';
import { loadRoom } from './load.ts';
import { isAwaited, seatsOf } from './lobby.ts';
import type { Rooms } from './rooms.ts';
import { hashOf } from './secrets.ts';
import type { Services } from './services.ts';

/**
 * Reads the database alone, so a list of games brings none of them into memory. Only a member is told of a room, or
 * this would be a way to try many codes at once.
 */
export async function summarise({ store }: Services, tickets: readonly SummaryRequest[]): Promise<RoomSummary[]> {
  const heads = await store.heads(tickets.map(({ code }) => code));
  return tickets.flatMap(({ code, token, read = 0 }, ticket) => {
    const head = heads.find((each) => each.code === code);
    const tokenHash = hashOf(token);
    const member = head?.lobby.members.find((each) => each.tokenHash === tokenHash);
    return head && member ? [{ ...summaryOf(head, member, read), ticket }] : [];
  });
}

function summaryOf(head: RoomHead, member: Member, read: number): Omit<RoomSummary, 'ticket'> {
  const { code, usedAt, lobby } = head;
  const { position } = head.live;
  const { kind, game, mode, rematch, undo, election } = lobby;
  const { id, seat } = member;
  const names = seatsOf(lobby).map(({ name }) => name);
  const stage = position ? ((position.state.outcome ?? lobby.shut) ? 'finished' : 'playing') : 'lobby';
  const isAsked = (seat !== null && undo?.waiting.includes(seat)) || election?.waiting.includes(id);
  const heirs = id === lobby.host && stage !== 'finished' ? lobby.members.filter((each) => each !== member) : [];
  return {
    ...{ code, kind, game, mode, seat, usedAt, names, stage, rematch },
    yourTurn: isAwaited(lobby, member, position?.waiting) || isAsked === true,
    waitingFor: kind === 'game' ? names.filter((_, each) => (undo ?? position)?.waiting.includes(each)) : [],
    unread: lobby.chat.filter((line) => line.id > read && line.author && line.author.id !== id).length,
    heirs: heirs.flatMap((heir) => (heir.seat === null ? [] : { seat: heir.seat, holder: heir.id, name: heir.name })),
  };
}

/**
 * The whole save once the game is over. Until then, only what the token's seat has been shown. A companion table never
 * ends, so its host may have the save at any time, unless it holds the secrets of a host who was replaced.
 */
export async function exportRoom(services: Services, rooms: Rooms, { code, token }: Ticket): Promise<string> {
  const room = await loadRoom(services, code, Number.MAX_SAFE_INTEGER);
  if (!room.play) throw new InputError(msg('The game has not started.'));
  const { match, finished } = room.play;
  const member = room.member(hashOf(token));
  const hostsTable =
    room.lobby.kind === 'table' &&
    member?.id === room.lobby.host &&
    !room.lobby.members.some(({ sealed, seat }) => sealed && seat !== null);
  if (finished || hostsTable) return writeSave(match.record);
  const viewer = member?.seat ?? 'public';
  let view: View | undefined;
  try {
    view = room.guard(() => room.running?.match.viewIfPossible(viewer));
  } catch (error) {
    await rooms.get(code).halt(error as Runaway);
  }
  const seen: SeatExport = {
    format: 'overrule-seat-log',
    version: 1,
    setup: publicSetupOf(match.setup),
    view,
    log: match.log(viewer),
  };
  return `${JSON.stringify(seen)}\n`;
}
