import { InputError, writeSave, type Runaway, type View } from '../../kernel/index.ts';
import type { RoomSummary, SeatExport, Ticket } from '../../protocol/index.ts';
import type { Member, RoomHead } from '../store/records.ts';
import { publicSetupOf } from './feed.ts';
import { loadRoom } from './load.ts';
import { hasAgreed, obstacleOf, seatsOf } from './lobby.ts';
import type { Rooms } from './rooms.ts';
import { hashOf } from './secrets.ts';
import type { Services } from './services.ts';

/**
 * Reads the database alone, so a list of games brings none of them into memory. Only a member is told of a room, or
 * this would be a way to try many codes at once.
 */
export async function summarise({ store }: Services, tickets: readonly Ticket[]): Promise<RoomSummary[]> {
  const heads = await store.heads(tickets.map(({ code }) => code));
  return tickets.flatMap(({ code, token }, ticket) => {
    const head = heads.find((each) => each.code === code);
    const tokenHash = hashOf(token);
    const member = head?.lobby.members.find((each) => each.tokenHash === tokenHash);
    return head && member ? [{ ...summaryOf(head, member), ticket }] : [];
  });
}

function summaryOf({ code, usedAt, lobby, live: { position } }: RoomHead, member: Member): Omit<RoomSummary, 'ticket'> {
  const { kind, game, mode } = lobby;
  const { seat } = member;
  const isAwaited = (): boolean => {
    if (seat === null || kind === 'table') return false;
    if (!position) return member.id === lobby.host ? obstacleOf(lobby) === null : !hasAgreed(lobby, member);
    const mustChoose = position.waiting.includes(seat) && lobby.seats[seat]?.player === 'human';
    return mustChoose || (lobby.undo?.waiting.includes(seat) ?? false);
  };
  return {
    ...{ code, kind, game, mode, seat, usedAt },
    names: seatsOf(lobby).map(({ name }) => name),
    stage: position ? ((position.state.outcome ?? lobby.shut) ? 'finished' : 'playing') : 'lobby',
    yourTurn: isAwaited(),
  };
}

/**
 * The whole save once the game is over. Until then, only what the token's seat has been shown. A companion table never
 * ends, so its host may have the save at any time.
 */
export async function exportRoom(services: Services, rooms: Rooms, { code, token }: Ticket): Promise<string> {
  const room = await loadRoom(services, code, Number.MAX_SAFE_INTEGER);
  if (!room.play) throw new InputError('The game has not started.');
  const { match, finished } = room.play;
  const member = room.member(hashOf(token));
  const hostsTable = room.lobby.kind === 'table' && member?.id === room.lobby.host;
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
