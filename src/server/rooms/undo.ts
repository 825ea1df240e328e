import { InputError, isAnswer, must, type Entry, type Seat } from '../../kernel/index.ts';
import type { UndoRequest } from '../../protocol/index.ts';
import { Declined } from './errors.ts';
import type { Play } from './play.ts';
import type { WorkingCopy } from './working-copy.ts';

type ReadHistory = () => Promise<readonly Entry[]>;

/** Takes back a seat's last choice, or asks those who must agree. */
export async function requestUndo(room: WorkingCopy, play: Play, seat: Seat, read: ReadHistory): Promise<void> {
  // The export of a finished game shows every secret, so there is no going back into it.
  if (play.finished) throw new Declined('finished', 'The game is over.');
  play.recall(await read());
  const terms = play.match.undoTerms(seat);
  if (!terms) throw new InputError('You have no choice to take back.');
  if (play.match.isSecondGo(seat, terms))
    throw new InputError('What was played against the clock cannot be taken back.');
  if (room.lobby.kind === 'table' || terms.consent.length === 0) return takeBack(room, play, terms.length);
  if (room.lobby.undo) throw new InputError('A request to undo is already waiting for an answer.');
  room.edit().undo = { id: must(play.match.history[terms.length]).id, seat, waiting: terms.consent };
  room.say(`${play.match.game.name(seat)} asks to take back their last choice.`);
}

/** The seat that asked may answer no, to withdraw. */
export function answerUndo(room: WorkingCopy, play: Play, seat: Seat, id: number, agreed: boolean): void {
  const request = room.lobby.undo;
  if (request?.id !== id) throw new Declined('stale', 'That request is no longer open.');
  if (agreed) {
    room.edit().undo = { ...request, waiting: request.waiting.filter((each) => each !== seat) };
  } else {
    room.edit().undo = null;
    room.say(`${play.match.game.name(seat)} ${seat === request.seat ? 'withdraws the request' : 'says no'} to undo.`);
  }
}

/** Carries out an open request once nobody is left to ask, or drops it if play has overtaken it. */
export async function reviewUndo(room: WorkingCopy, play: Play, read: ReadHistory): Promise<void> {
  const request = room.lobby.undo;
  if (!request) return;
  if (hasLapsed(play, request)) {
    room.edit().undo = null;
    return;
  }
  const { game, history: recent } = play.match;
  const waiting = request.waiting.filter((seat) => play.isPerson(seat));
  if (waiting.length > 0) {
    if (waiting.length < request.waiting.length) room.edit().undo = { ...request, waiting };
    return;
  }
  const history = [...(await read()).filter(({ id }) => id < must(recent[0]).id), ...recent];
  play.recall(history);
  const length = history.findIndex(({ id }) => id === request.id);
  takeBack(room, play, length);
  room.say(`The last choice of ${game.name(request.seat)} is taken back.`);
}

function hasLapsed({ finished, match }: Play, { id, seat }: UndoRequest): boolean {
  return (
    finished || match.history.some((entry) => entry.id > id && entry.input?.seat === seat && isAnswer(entry.input))
  );
}

function takeBack(room: WorkingCopy, play: Play, length: number): void {
  play.undo(length);
  if (room.lobby.undo) room.edit().undo = null;
}
