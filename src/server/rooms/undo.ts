import { InputError, isAnswer, msg, must, type Entry, type Seat } from '../../kernel/index.ts';
import { type CommandOf } from '../../protocol/index.ts';
import { Declined } from './errors.ts';
import type { Play } from './play.ts';
import type { WorkingCopy } from './working-copy.ts';

type ReadHistory = () => Promise<readonly Entry[]>;

/** Takes back a seat's last choice, or asks those who must agree. */
export async function requestUndo(
  room: WorkingCopy,
  play: Play,
  seat: Seat,
  { last }: CommandOf<'undo'>,
  read: ReadHistory,
): Promise<void> {
  // The export of a finished game shows every secret, so there is no going back into it.
  if (play.finished) throw new Declined('finished', msg('The game is over.'));
  play.recall(await read());
  const { match } = play;
  const isTable = room.lobby.kind === 'table';
  if (last !== undefined) {
    if (!match.history.some(({ id }) => id === last))
      throw new Declined('stale', msg('That has already been taken back.'));
    // In a game, others are asked before their choices go. At a table, the sender alone answers for them.
    if (match.history.some(({ id, input }) => id > last && isAnswer(input) && (isTable || input.seat === seat))) {
      throw new Declined('stale', msg('Play has just gone on, so nothing was taken back.'));
    }
  }
  const terms = match.undoTerms(seat);
  if (!terms) throw new InputError(msg('You have no choice to take back.'));
  const consent = terms.free ? [] : play.othersThan(seat);
  if (match.isSecondGo(seat, { ...terms, consent })) {
    throw new InputError(msg('What was played against the clock cannot be taken back.'));
  }
  if (isTable || consent.length === 0) return takeBack(room, play, terms.length);
  if (room.lobby.undo) throw new InputError(msg('A request to undo is already waiting for an answer.'));
  room.edit().undo = { id: must(match.history[terms.length]).id, seat, waiting: consent, at: Date.now() };
  room.say(msg('{name} asks to take back their last choice.', { name: match.game.name(seat) }));
}

/** The seat that asked may answer no, to withdraw. */
export function answerUndo(
  room: WorkingCopy,
  play: Play,
  seat: Seat,
  { request: id, at, agreed }: CommandOf<'consent'>,
): void {
  const request = room.lobby.undo;
  if (request?.id !== id || (at ?? request.at) !== request.at)
    throw new Declined('stale', msg('That request is no longer open.'));
  if (agreed) {
    room.edit().undo = { ...request, waiting: request.waiting.filter((each) => each !== seat) };
  } else {
    room.edit().undo = null;
    const name = play.match.game.name(seat);
    room.say(
      seat === request.seat
        ? msg('{name} withdraws the request to undo.', { name })
        : msg('{name} says no to undo.', { name }),
    );
  }
}

/** Carries out an open request once nobody is left to ask. Consent is to what was shown, so any choice ends it. */
export async function reviewUndo(room: WorkingCopy, play: Play, read: ReadHistory): Promise<void> {
  const request = room.lobby.undo;
  if (!request) return;
  const { game } = play.match;
  const isOvertaken = play.finished || play.hasMovedOn;
  if (isOvertaken || room.undoLapsesAt <= Date.now()) {
    room.edit().undo = null;
    room.say(
      isOvertaken
        ? msg('The request to undo has lapsed, as play has gone on.')
        : msg('The request to undo has lapsed, as time ran out.'),
    );
    return;
  }
  const waiting = request.waiting.filter((seat) => !game.seat(seat).conceded);
  if (waiting.length > 0) {
    if (waiting.length < request.waiting.length || !request.at)
      room.edit().undo = { at: Date.now(), ...request, waiting };
    return;
  }
  play.recall(await read());
  const length = play.match.history.findIndex(({ id }) => id === request.id);
  takeBack(room, play, length);
  room.say(msg('The last choice of {name} is taken back.', { name: game.name(request.seat) }));
}

function takeBack(room: WorkingCopy, play: Play, length: number): void {
  room.guard(() => play.undo(length));
  if (room.lobby.undo) room.edit().undo = null;
}
