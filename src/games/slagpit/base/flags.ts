import type { Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import type { FlagChange } from './event-data.ts';
import { events } from './events.ts';
import { fighterOf } from './fighters.ts';
import type { Bout } from './kit.ts';
import { score } from './score.ts';
import type { Flag } from './world.ts';

export const isHome = ({ carrier, square, base }: Flag): boolean => carrier === null && square === base;

/** Whether a fighter holds the other team's flag. */
export function isCarrier(game: Bout, seat: Seat): boolean {
  const { team } = fighterOf(game, seat);
  return game.world.flags.some((flag) => flag.carrier === seat && flag.team !== team);
}

/** A fighter has come onto a square: the flags they hold come too, and any that lie there are taken. */
export function meetFlags(game: Bout, seat: Seat, square: Square): void {
  const { flags } = game.world;
  const { team } = fighterOf(game, seat);
  for (const flag of flags) {
    if (flag.carrier === seat) flag.square = square;
    if (flag.square !== square) continue;
    if (flag.team === team && square === flag.base) {
      if (flag.carrier === seat) recoverFlag(game, flag, seat);
    } else if (flag.carrier === null) {
      handle(game, flag, seat, 'taken', seat);
      game.trigger('flagTaken', { seat, flag });
    }
  }
  checkCaptures(game);
}

/** Puts a team's own flag back on its base, to the credit of one of its fighters. */
export function recoverFlag(game: Bout, flag: Flag, seat: Seat): void {
  sendHome(game, flag, 'recovered', seat);
  score(game, { type: 'recovery', seat });
}

/** Recovers a flag from wherever it is. A carrier who waits on its base then captures. */
export function returnFlag(game: Bout, flag: Flag, seat: Seat): void {
  recoverFlag(game, flag, seat);
  checkCaptures(game);
}

/** Takes a fighter's flags from them. They stay where they are, or else go home. */
export function releaseFlags(game: Bout, seat: Seat, fate: 'dropped' | 'returned'): void {
  for (const flag of game.world.flags) {
    if (flag.carrier !== seat) continue;
    if (fate === 'dropped') handle(game, flag, null, fate, seat);
    else sendHome(game, flag, fate, null);
  }
  checkCaptures(game);
}

/** Sends home each flag that has lain untouched, or been in its own team's hands, for long enough. */
export function returnStaleFlags(game: Bout): void {
  const turns = game.content.numbers.flagRounds * game.seats.length;
  for (const flag of game.world.flags) {
    const isStolen = flag.carrier !== null && fighterOf(game, flag.carrier).team !== flag.team;
    if (!isHome(flag) && !isStolen && game.world.turn.number - flag.since >= turns)
      sendHome(game, flag, 'returned', null);
  }
  checkCaptures(game);
}

/** A carrier may be waiting on their base, so this is also asked whenever a flag comes home. */
function checkCaptures(game: Bout): void {
  const { flags } = game.world;
  for (const flag of flags) {
    const seat = flag.carrier;
    if (seat === null) continue;
    const own = flags[fighterOf(game, seat).team ?? -1];
    if (!own || own === flag || !isHome(own) || flag.square !== own.base) continue;
    sendHome(game, flag, 'captured', seat);
    score(game, { type: 'capture', seat });
  }
}

function sendHome(game: Bout, flag: Flag, change: FlagChange, seat: Seat | null): void {
  handle(game, flag, null, change, seat);
  flag.square = flag.base;
}

function handle(game: Bout, flag: Flag, carrier: Seat | null, change: FlagChange, seat: Seat | null): void {
  flag.carrier = carrier;
  flag.since = game.world.turn.number;
  game.emit(events.flag, { team: flag.team, change, seat, square: flag.square });
}
