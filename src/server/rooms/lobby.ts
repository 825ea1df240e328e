import {
  causeOf,
  createSetup,
  Edition,
  InputError,
  msg,
  rulesAsked,
  worded,
  type GameDefinition,
  type Seat,
  type SeatSetup,
  type Setup,
  type Text,
} from '../../kernel/index.ts';
import type { MemberView, Pace, Proposal, RoomKind, RoomView } from '../../protocol/index.ts';
import type { Lobby, Member } from '../store/records.ts';
import { isMuted } from './hosting.ts';
import { Play } from './play.ts';
import { newSecret } from './secrets.ts';
import { HALTED } from './errors.ts';
import type { WorkingCopy } from './working-copy.ts';

const DEFAULT_PACE: Pace = { turnSeconds: null, botPauseMs: 0 };

type Terms = Pick<Lobby, 'mode' | 'rules' | 'base' | 'own' | 'settings' | 'seats' | 'problem'>;

/** Checks a proposal and fills it in, or throws an `InputError`. */
export function termsOf(definition: GameDefinition, proposal: Proposal): Terms {
  const { mode, rules, base, own, seats } = createSetup(definition, { ...proposal, seed: 0 });
  return { mode, rules, base, own, settings: proposal.settings ?? {}, seats: [...seats], problem: null };
}

export function newLobby(definition: GameDefinition, kind: RoomKind, proposal: Proposal, pace = DEFAULT_PACE): Lobby {
  return {
    ...termsOf(definition, proposal),
    revision: 0,
    kind,
    game: definition.id,
    pace,
    terms: 1,
    members: [],
    nextMember: 0,
    host: 0,
    undo: null,
    rematch: null,
    chat: [],
  };
}

export function holderOf({ members }: Readonly<Lobby>, seat: Seat): Member | undefined {
  return members.find((member) => member.seat === seat);
}

/** In a game a seat takes its holder's name. At a table the seats are named beforehand. */
export function seatsOf(lobby: Readonly<Lobby>): SeatSetup[] {
  if (lobby.kind === 'table') return lobby.seats;
  return lobby.seats.map((seat, index) => ({ ...seat, name: holderOf(lobby, index)?.name ?? seat.name }));
}

function setupOf({ definition, lobby }: WorkingCopy): Setup {
  const { mode, settings } = lobby;
  return createSetup(definition, { ...rulesAsked(lobby), mode, seats: seatsOf(lobby), settings, seed: newSecret() });
}

/** Picks may clash while people sort themselves out, so a clash only holds up the start. */
export function noteProblem(room: WorkingCopy): void {
  try {
    setupOf(room);
    room.edit().problem = null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    room.edit().problem = causeOf(error);
  }
}

export function begin(room: WorkingCopy): void {
  const setup = setupOf(room);
  room.play = Play.start(new Edition(room.definition, setup), setup);
  room.edit().seats = [...setup.seats];
}

/** The host agrees by proposing. */
export function hasAgreed({ host, terms }: Readonly<Lobby>, member: Member): boolean {
  return member.id === host || member.agreed === terms;
}

export function obstacleOf(lobby: Readonly<Lobby>): Text | null {
  const free = lobby.seats.findIndex(({ player }, seat) => player === 'human' && !holderOf(lobby, seat));
  if (free >= 0) return msg('Seat {seat} needs a player or a bot.', { seat: free + 1 });
  const undecided = lobby.members.find((member) => member.seat !== null && !hasAgreed(lobby, member));
  return lobby.problem ?? (undecided ? msg('{name} has not agreed to the rules yet.', { name: undecided.name }) : null);
}

/** Whether it is a member's turn, given the seats that have a decision, or before the game starts, whether they hold it up. */
export function isAwaited(lobby: Readonly<Lobby>, member: Member, deciding: readonly Seat[] | undefined): boolean {
  const { seat } = member;
  if (seat === null || lobby.kind === 'table') return false;
  if (deciding) return deciding.includes(seat) && lobby.seats[seat]?.player === 'human';
  return member.id === lobby.host ? obstacleOf(lobby) === null : !hasAgreed(lobby, member);
}

/** It names what may be sent, so that no token's hash or subscription ever is. */
export function roomViewOf({ code, lobby, play, halted }: WorkingCopy): RoomView {
  const { kind, game, mode, rules, base, own, settings, pace, terms, host, undo, rematch, election, series } = lobby;
  return {
    ...{ code, kind, game, mode, rules, base, own, settings, pace, terms, host, undo, rematch, election },
    seats: play ? lobby.seats : seatsOf(lobby),
    members: lobby.members.map((member) => memberViewOf(lobby, member)),
    started: play !== undefined,
    shut: lobby.shut,
    series: series && { games: series.games, scores: series.scores },
    ...worded({ obstacle: halted ? HALTED : play ? null : obstacleOf(lobby) }),
  };
}

function memberViewOf(lobby: Readonly<Lobby>, member: Member): MemberView {
  const { id, name, seat, connection, awaySince, sealed } = member;
  const online = connection !== null;
  return {
    ...{ id, name, seat, online, sealed },
    agreed: hasAgreed(lobby, member),
    awaySince: online ? undefined : awaySince,
    muted: isMuted(member) || undefined,
  };
}
