// What hooks are told, and what they return.
import * as z from 'zod/mini';
import {
  shape,
  shapes,
  type Choice,
  type Schema,
  type Seat,
  type Shapes,
  type Text,
  type Work,
} from '../../../kernel/index.ts';
import {
  INTRUDER_KINDS,
  itemFields,
  tokenSchema,
  type IntruderKind,
  type ItemCard,
  type Token,
  type RoomKind,
} from '../content/schema.ts';
import { FACES, type AttackFace, type Table } from './dice.ts';
import type { Dive } from './kit.ts';
import { ROOMS } from './layout.ts';
import type { Risk } from './view-types.ts';
import { CAUSES, STATUSES, type Cause, type Intruder, type RoomId, type Status } from './world.ts';

/** A crew member coming into a room. */
export interface Entry {
  readonly seat: Seat;
  readonly room: RoomId;
  readonly careful: boolean;
}

export interface TurretHit {
  readonly wounds: number;
  /** Forces a noise roll, which takes the place of the move's own noise. */
  readonly forcesNoise?: boolean;
}

/** Something in a room, other than a figure, that crew can attack. */
export interface Fixture {
  readonly id: string;
  /** As it reads after "Shoot": "the turret". */
  readonly name: Text;
  /** The damage of each face, where that is not the usual. */
  readonly damage?: Table<number>;
}

/** Something that a repair can be spent on. */
export interface Job {
  readonly id: string;
  readonly label: Text;
  readonly work: Work;
  readonly risks?: readonly Risk<Text>[];
}

export interface Progress {
  readonly have: number;
  readonly need: number;
  /** How much of `have` is still below, and counts only if it reaches the surface. */
  readonly below?: number;
}

/** How a card that a house rule adds is shown: the name of a picture, and a CSS colour. */
export interface Look {
  readonly icon: string;
  readonly colour: string;
}

export interface Objective {
  readonly title: Text;
  readonly text: Text;
  readonly look?: Look;
  /** Whether it is shuffled in with those of the base game. */
  readonly dealt?: boolean;
  /** It is met when `have` reaches `need`. A shared objective has no holder, and must not read a secret. */
  readonly progress: (game: Dive, holder: Seat | null) => Progress;
  /** Where to go next for it. It must not read a secret. */
  readonly leads?: (game: Dive, holder: Seat | null) => readonly Lead[];
}

/** A kind of room, found or not; or some known rooms, with what to say while there are none. */
export type Lead = { readonly kind: RoomKind } | { readonly rooms: readonly RoomId[]; readonly otherwise?: Text };

/** An item's card. One that a rule adds may have a message for its text. */
export type ItemSpec = Omit<ItemCard, 'text'> & {
  text: Text;
  look?: Look;
  /** It is shown to all, even though it is light and from a deck. */
  faceUp?: boolean;
};

export const THREATS = [
  'wounds',
  'death',
  'slime',
  'contamination',
  'larva',
  'attack',
  'turret',
  'ambush',
  'hunt',
  'fire',
  'flood',
] as const;

/** Something that is about to happen. An `attack` is an intruder's, and an `ambush` is one that a noise roll draws. */
export interface Threat {
  readonly kind: (typeof THREATS)[number];
  readonly seat?: Seat;
  readonly room?: RoomId;
  readonly intruder?: number;
  readonly wounds?: number;
  readonly cause?: Cause;
}

const { seat, text, list, code } = shapes;
const count = z.int().check(z.minimum(0));
const room = shape<RoomId>('Room', z.int().check(z.minimum(0), z.maximum(ROOMS.length - 1)));
const kind = shape<IntruderKind>('Kind', z.enum(INTRUDER_KINDS));
const face = shape<AttackFace>('Face', z.enum(FACES));
const table = <V>(outcome: Schema<V>): Schema<Table<V>> => z.partialRecord(face, z.optional(outcome));

const risks = list(
  shape<Risk<Text>>('Risk', z.object({ label: text, chance: z.number(), good: z.optional(z.boolean()) })),
);
const cause = shape<Cause>('Cause', z.enum(CAUSES));
const look = z.optional(shape<Look>('Look', z.object({ icon: z.string(), colour: z.string() })));
const work = shape<Work>(
  'Work',
  z.custom<Work>((value) => typeof (value as Partial<Work> | null)?.step === 'string'),
);

/** The schema of each, by the name that it has in hooks. */
export const diveShapes = {
  count,
  room,
  kind,
  risks,
  faces: table(z.literal(true)),
  cause,
  face,
  threat: shape<Threat>(
    'Threat',
    z.object({
      kind: z.enum(THREATS),
      seat: z.optional(seat),
      room: z.optional(room),
      intruder: z.optional(count),
      wounds: z.optional(count),
      cause: z.optional(cause),
    }),
  ),
  status: shape<Status>('Status', z.enum(STATUSES)),
  token: shape<Token>('Token', tokenSchema),
  choice: shape<Choice>('Choice', z.object({ type: z.string() })),
  entry: shape<Entry>('Entry', z.object({ seat, room, careful: z.boolean() })),
  intruder: shape<Intruder>(
    'Intruder',
    z.object({ id: count, kind, room, damage: count, retreated: z.boolean(), hatched: z.boolean() }),
  ),
  turretHits: table(shape<TurretHit>('TurretHit', z.object({ wounds: count, forcesNoise: z.optional(z.boolean()) }))),
  fixture: shape<Fixture>('Fixture', z.object({ id: z.string(), name: text, damage: z.optional(table(count)) })),
  job: shape<Job>('Job', z.object({ id: z.string(), label: text, work, risks: z.optional(risks) })),
  item: shape<ItemSpec>('ItemSpec', z.object({ ...itemFields, text, look, faceUp: z.optional(z.boolean()) })),
  objective: shape<Objective>(
    'Objective',
    z.object({
      title: text,
      text,
      look,
      dealt: z.optional(z.boolean()),
      progress: code<Objective['progress']>('(game, holder) => { have, need }'),
    }),
  ),
} as const satisfies Shapes;
