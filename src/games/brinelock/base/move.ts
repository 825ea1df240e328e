import { chanceOn, done, given, msg, must, type FrameKind, type Seat, type Text } from '../../../kernel/index.ts';
import type { EffectOf } from '../content/schema.ts';
import { broodSize } from './brood.ts';
import { ALWAYS, attackDie, consult, NEVER, oddsOf } from './dice.ts';
import { report } from './events.ts';
import { noteArrival } from './favours.ts';
import { setFire } from './fire.ts';
import { slime } from './harm.ts';
import { attackOf, intruderAttack } from './intruder-attack.ts';
import { showFloor } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import { addNoise, chanceOfIntruder, hasOtherFigures, noiseRoll } from './noise.ts';
import { credit } from './objectives.ts';
import type { Entry } from './shapes.ts';
import { cardOfRoom, crewOf, intrudersIn, isFaceUp, isIn, isInside, knows, roomAt } from './station.ts';
import { looms } from './threats.ts';
import { turretShot, turretShotAt } from './turrets.ts';
import type { Risk } from './view-types.ts';
import { STATUSES, type RoomId } from './world.ts';

/** Turns a room up, if it is face down, and resolves its token. */
export function turnUp(game: Dive, seat: Seat, room: RoomId): void {
  const here = roomAt(game, room);
  if (here.token === null) return;
  const token = must(game.content.tokens[here.token]);
  here.token = null;
  here.searches = token.searches;
  here.slime = token.symbol === 'slime' || cardOfRoom(game, room).slime === true;
  here.malfunction = token.symbol === 'malfunction';
  if (token.symbol === 'turret') here.turret = { status: game.stream('turrets').pick(STATUSES), damage: 0 };
  game.reveal();
  credit(game, seat, 'explore');
  report(game, 'turned-up', { seat, room, kind: here.kind, token });
  if (token.symbol === 'fire') setFire(game, room, true);
  if (token.symbol === 'noise') addNoise(game, room, 1);
  game.trigger('roomTurnedUp', { seat, room, token });
}

export interface Move extends Entry {
  readonly silent: boolean;
  readonly slips: boolean;
  readonly pushed?: true;
}

type Manner = Omit<EffectOf<'move'>, 'kind' | 'wet'>;

export function moveOf(seat: Seat, room: RoomId, { careful, silent, slips }: Manner): Move {
  return { seat, room, careful: careful === true, silent: silent === true, slips: slips === true };
}

export const moving: FrameKind<Move> = brinelock
  .frame<Move>('move')
  .step('leave', (game, { seat, room, slips }) => {
    if (slips) return;
    for (const { id } of intrudersIn(game, crewOf(game, seat).room)) {
      game.push(intruderAttack({ intruder: id, seat, towards: room }));
    }
  })
  .step('arrive', (game, { seat, room, careful, pushed }) => {
    if (!isInside(game, seat)) return done;
    const crew = crewOf(game, seat);
    report(game, 'moved', { seat, room, from: crew.room, careful, pushed });
    const from = crew.room;
    crew.room = room;
    noteArrival(game, seat);
    game.trigger('left', { seat, room: from });
    showFloor(game, room);
    return turnUp(game, seat, room);
  })
  .step('slime', (game, move) =>
    roomAt(game, move.room).slime && isIn(game, move.seat, move.room)
      ? consult(game.modify('slimeOnEntry', ALWAYS, move), {
          seat: move.seat,
          label: msg('the slime'),
          otherwise: msg('it does not stick'),
        })
      : given(undefined),
  )
  .step('enter', (game, move, slimed) => {
    if (!isIn(game, move.seat, move.room)) return done;
    if (slimed) slime(game, move.seat);
    return game.trigger('entered', move);
  })
  .step('turret', (game, { seat, room, careful }) =>
    roomAt(game, room).turret ? turretShot({ seat, room, careful }) : given(false),
  )
  .step('noise', (game, { seat, room, careful, silent }, forced) => {
    if (!isIn(game, seat, room)) return done;
    if (forced) return noiseRoll({ seat });
    if (careful) return addNoise(game, room, 1);
    return silent || hasOtherFigures(game, seat, room) ? done : noiseRoll({ seat });
  });

/** Moves a crew member to any room as if they had walked: intruders attack as they leave, and they roll for noise. */
export function moveCrew(game: Dive, seat: Seat, room: RoomId, manner: Manner = {}): void {
  game.push(moving(moveOf(seat, room, manner)));
}

/** Throws a crew member into any room. They meet what is there, but are not attacked as they leave, and make no noise. */
export function pushCrew(game: Dive, seat: Seat, room: RoomId): void {
  game.push(moving({ ...moveOf(seat, room, { silent: true, slips: true }), pushed: true }));
}

/** The odds of a move, as far as the one who moves can know them. */
export function risksOfMove(game: Dive, move: Move): Risk<Text>[] {
  const { seat, room, careful, silent, slips } = move;
  const crew = crewOf(game, seat);
  const there = roomAt(game, room);
  const token = there.token !== null && knows(seat, there) ? game.content.tokens[there.token] : undefined;
  const slimy = isFaceUp(there) ? there.slime : token && (token.symbol === 'slime' || cardOfRoom(game, room).slime);
  const slimed =
    slimy && looms(game, { kind: 'slime', seat, room }) ? oddsOf(game.modify('slimeOnEntry', ALWAYS, move)) : 0;
  // A turret that is still only a symbol on a token gets its status as the room is turned up.
  const [status, aimed] = token?.symbol === 'turret' ? (['red', 1 / STATUSES.length] as const) : [undefined, 1];
  const shot = (looms(game, { kind: 'turret', seat, room }) && turretShotAt(game, move, status)) || {};
  const forced = aimed * chanceOn(attackDie, shot, (hit) => hit?.forcesNoise === true);
  const rolls = careful || silent || hasOtherFigures(game, seat, room) ? forced : 1;
  const heard = (isSlimed: boolean): number =>
    chanceOfIntruder(game, seat, room, there.noise + Number(token?.symbol === 'noise'), isSlimed);
  const appears = rolls * (slimed * heard(true) + (1 - slimed) * heard(crew.slimed));
  const attackers = slips
    ? []
    : intrudersIn(game, crew.room).filter(({ id }) =>
        looms(game, { kind: 'attack', seat, room: crew.room, intruder: id }),
      );
  const risks = [
    ...attackers.map((intruder) => ({
      label: msg(
        '{kind, select, larva {The larva} adult {The adult} breeder {The breeder} other {The queen}} harms you as you leave',
        { kind: intruder.kind },
      ),
      chance:
        oddsOf(attackOf(game, intruder)) * (1 - oddsOf(game.modify('retreatsInstead', NEVER, { seat, intruder }))),
    })),
    { label: msg('Slimed'), chance: slimed },
    { label: msg('The turret wounds you'), chance: aimed * oddsOf(shot) },
    {
      label: game.content.numbers.lunges > 0 ? msg('An intruder ambushes you') : msg('An intruder appears'),
      chance: broodSize(game) > 0 && looms(game, { kind: 'ambush', seat, room }) ? appears : 0,
    },
  ];
  return game.modify('entryRisks', risks, move).filter(({ chance }) => chance > 0);
}
