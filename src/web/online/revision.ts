// The host's changes to a lobby's set-up, which are made while people go on sitting down and picking.
import * as z from 'zod/mini';
import { equal, findMode, type GameDefinition, type Schema, type SeatSetup } from '../../kernel/index.ts';
import { memberIn, type MemberView, type RoomView, type SeatOrigin } from '../../protocol/index.ts';
import type { Draft } from '../games/screen.ts';
import { choiceOfSet } from '../rules/choice.ts';
import { draftSchema } from '../setup/draft.ts';

export interface Revision {
  readonly draft: Draft;
  /** The picks of the room's seats when the draft was last changed. */
  readonly picks: readonly NonNullable<SeatSetup['picks']>[];
}

export function draftOfRoom(room: RoomView): Draft {
  const { mode, seats, settings } = room;
  return { mode, seats: seats.map((seat, from) => ({ ...seat, from })), settings, ...choiceOfSet(room) };
}

export function revisionOf(room: RoomView, draft: Draft): Revision {
  return { draft, picks: room.seats.map(({ picks = {} }) => picks) };
}

const storedSchema = z.object({
  draft: z.looseObject({ seats: z.array(z.looseObject({ from: z.optional(z.int()) })) }),
  picks: z.array(z.record(z.string(), z.unknown())),
});

export function revisionSchema(definition: GameDefinition): Schema<Revision> {
  return z.pipe(
    storedSchema,
    z.transform(({ draft: stored, picks }) => {
      const draft = z.parse(draftSchema(definition), stored);
      const seats = draft.seats.map((seat, index) => ({ ...seat, from: stored.seats[index]?.from }));
      return { draft: { ...draft, seats }, picks };
    }),
  );
}

/** The draft with who is in each seat now, and with what has been picked since it was last changed. */
export function upToDate({ draft, picks }: Revision, room: RoomView): Draft {
  const seats = draft.seats.map((seat) => {
    if (seat.from === undefined) return seat;
    const now = room.seats[seat.from]?.picks;
    return {
      ...seat,
      name: seat.player === 'human' ? (memberIn(room, seat.from)?.name ?? '') : seat.name,
      picks: equal(now ?? {}, picks[seat.from]) ? seat.picks : now,
    };
  });
  return { ...draft, seats };
}

const seatsInPlay = (definition: GameDefinition, { mode, seats }: Draft): Draft['seats'] =>
  seats.slice(0, findMode(definition.modes, mode).seats.max);

export function originsOf(definition: GameDefinition, draft: Draft, room: RoomView): (SeatOrigin | null)[] {
  return seatsInPlay(definition, draft).map(({ from }) =>
    from === undefined ? null : { seat: from, picks: room.seats[from]?.picks },
  );
}

/** The people whose seats the draft removes or gives to a bot. */
export function displacedBy(definition: GameDefinition, draft: Draft, room: RoomView): MemberView[] {
  const kept = seatsInPlay(definition, draft).filter(({ player }) => player === 'human');
  return room.members.filter(({ seat }) => seat !== null && !kept.some(({ from }) => from === seat));
}
