import { must, type Choice, type Seat, type Text } from '../../../../kernel/index.ts';
import type { Colour, Effect, EffectOf } from '../../content/schema.ts';
import type { Dive } from '../kit.ts';
import { ROOMS } from '../layout.ts';
import type { DivePreview } from '../view-types.ts';
import type { ItemId, RoomId, Status } from '../world.ts';

/** The fields of a choice that say how an effect is used. */
export interface Aim {
  /** The item whose effect it is. */
  readonly item?: ItemId;
  readonly room?: RoomId;
  readonly via?: RoomId;
  readonly intruder?: number;
  readonly fixture?: string;
  readonly seat?: Seat;
  readonly weapon?: ItemId;
  readonly job?: string;
  readonly status?: Status;
  readonly colour?: Colour;
  readonly recipe?: ItemId;
}

/** How one kind of effect works, whether a card, an item, a room or a basic action brings it about. */
export interface Handler<E extends Effect> {
  /** Every way in which the seat can use it now. */
  readonly aims: (game: Dive, seat: Seat, effect: E) => readonly Aim[];
  /** Why there is no way. */
  readonly idle: Text | ((game: Dive, seat: Seat, effect: E) => Text);
  /** The cards that an aim costs, on top of the usual. */
  readonly toll?: (game: Dive, seat: Seat, aim: Aim) => number;
  /** Shows the table the secrets that an aim names. */
  readonly declare?: (game: Dive, seat: Seat, aim: Aim) => void;
  readonly describe: (game: Dive, seat: Seat, effect: E, aim: Aim & Choice) => DivePreview<Text>;
  readonly apply: (game: Dive, seat: Seat, effect: E, aim: Aim) => void;
}

export type Handlers<Kinds extends Effect['kind']> = { readonly [K in Kinds]: Handler<EffectOf<K>> };

export const NO_AIMS: readonly Aim[] = [];
const PLAIN: readonly Aim[] = [{}];
const AT_ROOM: readonly Aim[] = ROOMS.map((_, room) => ({ room }));

/** The aims that handlers give again and again, as the very same objects. */
export const STOCK_AIMS: readonly Aim[] = [...PLAIN, ...AT_ROOM];

/** For an effect that has no target. */
export const plainIf = (possible: boolean): readonly Aim[] => (possible ? PLAIN : NO_AIMS);
export const atRooms = (rooms: readonly RoomId[]): Aim[] => rooms.map((room) => must(AT_ROOM[room]));
