import { InputError, inputsOf, msg, type Seat, type SeatInput } from '../../kernel/index.ts';
import { type Command, type CommandMessage, type Pace } from '../../protocol/index.ts';
import type { Pusher } from '../push/pusher.ts';
import type { Lobby, Member } from '../store/records.ts';
import { markRematchSeen, markSeen, subscribe, unsubscribe } from './calls.ts';
import { Declined, HALTED } from './errors.ts';
import { elect, isMuted, makeHost, mute, remove } from './hosting.ts';
import { reissue, type LinkContext } from './links.ts';
import { begin, obstacleOf } from './lobby.ts';
import type { Play } from './play.ts';
import { addMember, fill, join, personIn, pick, propose, seatAt } from './seating.ts';
import { reviseTable, shutTable } from './tables.ts';
import { answerUndo, requestUndo } from './undo.ts';
import type { WorkingCopy } from './working-copy.ts';

export interface Sender {
  /** The id of the connection. A command that is posted has none, and only a member can post one. */
  readonly id: string | null;
  readonly tokenHash: string;
}

export interface CommandContext extends LinkContext {
  readonly sender: Sender;
  readonly pusher: Pusher;
  /** Stores a new room with this lobby, and returns its code. */
  readonly found: (lobby: Lobby) => Promise<string>;
}

const HOST_COMMANDS: readonly Command['type'][] = [
  'propose',
  'pace',
  'fill',
  'start',
  'reissue',
  'host',
  'mute',
  'remove',
  'revise',
  'shut',
];
const WHILE_OPEN: readonly Command['type'][] = ['input', 'undo', 'revise'];
/** These may apply twice, and so must not crowd out the receipt of one that may not. */
const ABOUT_PUSH: readonly Command['type'][] = ['subscribe', 'unsubscribe', 'seen'];
const WHILE_HALTED: readonly Command['type'][] = [
  'join',
  'chat',
  'reissue',
  'host',
  'elect',
  'mute',
  'remove',
  ...ABOUT_PUSH,
];

/** Applies a command unless it already has been, or throws why not. It returns a token if it issues one. */
export function applyCommand(
  context: CommandContext,
  { id, command }: Omit<CommandMessage, 'type'>,
): Promise<string | void> | void {
  const { room, sender } = context;
  let member = room.member(sender.tokenHash);
  if (!member && command.type === 'join' && sender.id !== null && !room.lobby.removed?.includes(sender.tokenHash)) {
    member = addMember(room, { name: command.name, tokenHash: sender.tokenHash, connection: sender.id });
  }
  if (!member) throw new Declined('not-yours', msg('Join the room first.'));
  // A token is stored only as its hash, so one whose answer was lost has to be issued again.
  if (room.hasReceipt(member, id) && command.type !== 'reissue') return;
  if (HOST_COMMANDS.includes(command.type) && member.id !== room.lobby.host) {
    throw new Declined('not-yours', msg('Only the host can do that.'));
  }
  if (room.halted && !WHILE_HALTED.includes(command.type)) throw new InputError(HALTED);
  if (room.lobby.shut && WHILE_OPEN.includes(command.type)) {
    throw new InputError(msg('This table has moved to the host’s phone.'));
  }
  if (!ABOUT_PUSH.includes(command.type)) room.addReceipt(member, id);
  return dispatch(context, member, command);
}

function dispatch(context: CommandContext, member: Member, command: Command): Promise<string | void> | void {
  const { room, services } = context;
  switch (command.type) {
    case 'join':
      return join(room, member, command);
    case 'pick':
      return pick(unstarted(room), member, command);
    case 'agree':
      if (command.terms !== unstarted(room).edit().terms)
        throw new Declined('stale', msg('The set-up has just changed.'));
      member.agreed = command.agreed ? command.terms : null;
      return;
    case 'chat':
      if (isMuted(member)) throw new Declined('not-yours', msg('You cannot chat here until the host allows it.'));
      return room.say(command.text, { id: member.id, name: member.name });
    case 'input':
      return submit(room, member, command.input);
    case 'undo':
      return requestUndo(room, playOf(room), seatOf(member), command, () => services.store.history(room.code));
    case 'consent':
      return answerUndo(room, playOf(room), seatOf(member), command);
    case 'rematch':
      return rematch(context, member);
    case 'elect':
      seatOf(member);
      return elect(room, member, command);
    case 'subscribe':
      context.pusher.check(command.subscription);
      return subscribe(room, member, command.subscription);
    case 'unsubscribe':
      return unsubscribe(room, command.endpoint, [member]);
    case 'seen':
      return markSeen(room.calls?.[member.id]);
    case 'propose':
      return propose(unstarted(room), command);
    case 'pace':
      return setPace(room, command.pace);
    case 'fill':
      return fill(room.lobby.kind === 'table' && command.player === 'human' ? room : unstarted(room), command);
    case 'start':
      return start(unstarted(room));
    case 'revise':
      return reviseTable(room, command, () => services.store.history(room.code));
    case 'shut':
      return shutTable(room, command);
    case 'reissue':
      return reissue(context, member, personIn(room, command));
    case 'host':
      return makeHost(room, personIn(room, command));
    case 'mute':
      return mute(room, command);
    case 'remove':
      return remove(room, command);
  }
}

function setPace(room: WorkingCopy, pace: Pace): void {
  const { turnSeconds, reserveSeconds } = room.lobby.pace;
  if (pace.turnSeconds !== turnSeconds || pace.reserveSeconds !== reserveSeconds) {
    room.edit().terms++;
    room.play?.resetTurnTimers(Date.now());
    room.say(msg('The host changed the turn timer.'));
  }
  room.edit().pace = pace;
}

function unstarted(room: WorkingCopy): WorkingCopy {
  if (room.play) throw new Declined('stale', msg('The game has already started.'));
  return room;
}

function playOf({ play }: WorkingCopy): Play {
  if (!play) throw new InputError(msg('The game has not started.'));
  return play;
}

function seatOf({ seat }: Member): Seat {
  if (seat === null) throw new Declined('not-yours', msg('You have no seat.'));
  return seat;
}

function start(room: WorkingCopy): void {
  const obstacle = obstacleOf(room.lobby);
  if (obstacle) throw new InputError(obstacle);
  begin(room);
}

function submit(room: WorkingCopy, member: Member, input: SeatInput): void {
  const play = playOf(room);
  if (input.type === 'control' && room.lobby.kind === 'table') throw new InputError(msg('A table has no bots.'));
  // The host can hand an absent player's seat to a bot, and that player can take it back.
  const isHostsRight = input.type === 'control' && input.player !== 'human' && member.id === room.lobby.host;
  if (input.seat !== member.seat && !isHostsRight) throw new Declined('not-yours', msg('That seat is not yours.'));
  if (input.type === 'choose') {
    const answered = room.waiting.filter(({ id }) => id === input.decision);
    if ((play.nextTimeout(answered)?.at ?? Infinity) <= Date.now())
      throw new Declined('stale', msg('Time had run out.'));
  } else if (input.type === 'tap') {
    if (room.lobby.kind !== 'table') throw new InputError('In a game, a choice must name its decision.');
    play.timeOut(room.waiting, Date.now());
  }
  for (const each of inputsOf(play.match.game, input)) play.submit(each);
  if (input.type === 'control') room.edit().seats[input.seat] = { ...seatAt(room, input.seat), player: input.player };
}

/** A rematch is a room of its own, so that the finished game can still be read and exported. */
async function rematch({ room, found }: CommandContext, member: Member): Promise<void> {
  const { lobby } = room;
  if (!playOf(room).finished) throw new InputError(msg('The game is not over yet.'));
  if (member.id !== lobby.host) seatOf(member);
  if (lobby.rematch) return;
  room.edit().rematch = await found({
    ...lobby,
    seats: [...playOf(room).match.setup.seats],
    members: lobby.members.map((each) => ({
      ...each,
      agreed: null,
      connection: null,
      awaySince: Date.now(),
      sealed: undefined,
    })),
    host: member.id,
    undo: null,
    election: undefined,
    previous: room.code,
    chat: [],
  });
  markRematchSeen(room.calls?.[member.id]);
  room.say(msg('{name} offers a rematch.', { name: member.name }));
}
