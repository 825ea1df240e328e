import { msg, must, type Outcome, type Seat, type Text } from '../../../kernel/index.ts';
import { report } from './events.ts';
import type { Dive } from './kit.ts';
import { isMet, objectiveOf } from './objectives.ts';
import { crewOf, isInside } from './station.ts';
import type { CauseOfDeath, Crew } from './world.ts';

export function seatsThatAre(game: Dive, state: Crew['state']): Seat[] {
  return game.seats.filter((seat) => crewOf(game, seat).state === state);
}

export function markDead(game: Dive, seat: Seat, cause: CauseOfDeath, by: Seat | null = null): void {
  const crew = crewOf(game, seat);
  crew.state = 'dead';
  crew.death = cause;
  report(game, 'died', { seat, room: crew.room, cause });
  game.trigger('died', { seat, room: crew.room, by, cause });
}

/** Whether the bell is at the Moon pool, with its winch free. */
export const canBoard = ({ world: { bell, round } }: Dive): boolean => bell.winchFree && round >= bell.backInRound;

function hoist(game: Dive): void {
  const seats = seatsThatAre(game, 'aboard');
  if (seats.length === 0) return;
  const { bell, round } = game.world;
  bell.risings++;
  bell.backInRound = round + game.content.numbers.bell.away;
  report(game, 'bell-rose', { seats });
  for (const seat of seats) {
    const crew = crewOf(game, seat);
    crew.state = 'escaped';
    crew.bell = bell.risings;
    if (crew.larva > 0) markDead(game, seat, 'larva');
  }
}

export function launchBell(game: Dive): void {
  hoist(game);
  endIfEmpty(game);
}

/** The bell rises by itself, and the dive ends, once no living crew are left outside it. */
export function endIfEmpty(game: Dive): void {
  if (game.outcome || game.world.crew.some(({ state }) => state === 'inside')) return;
  hoist(game);
  judge(game);
}

export function loseStation(game: Dive): void {
  hoist(game);
  report(game, 'station-lost', {});
  for (const seat of game.seats) if (isInside(game, seat)) markDead(game, seat, 'station');
  judge(game);
}

/** Who has won, and why. */
function verdict(game: Dive): [readonly Seat[], Text] {
  const survivors = seatsThatAre(game, 'escaped');
  if (survivors.length === 0) return [[], msg('Nobody reached the surface alive.')];
  const names = survivors.map((seat) => game.name(seat));
  const { objectives } = game.world;
  if (objectives.length > 0) {
    const failed = objectives
      .filter((id) => !isMet(game, id, null))
      .map((id) => msg('"{title}"', { title: objectiveOf(game, id).title }));
    return failed.length > 0
      ? [[], msg('{names} got out, with {failed} left undone.', { names, failed })]
      : [game.seats, msg('{names} got out, and every objective was met.', { names })];
  }
  const winners = survivors.filter((seat) => {
    const { objective } = crewOf(game, seat);
    return objective !== null && isMet(game, objective, seat);
  });
  if (winners.length === 0) return [[], msg("{names} got out, but no survivor's objective was met.", { names })];
  return [winners, msg('{names} got out with their objective met.', { names: winners.map((seat) => game.name(seat)) })];
}

function judge(game: Dive): void {
  if (game.outcome) return;
  game.end(...verdict(game));
  report(game, 'judged', { winners: must<Outcome>(game.outcome).winners });
}
