import * as z from 'zod/mini';
import type { Schema } from '../../../kernel/index.ts';

/** The colours of the item decks. */
export const COLOURS = ['red', 'yellow', 'green'] as const;
/** The kinds of intruder, from the least. */
export const INTRUDER_KINDS = ['larva', 'adult', 'breeder', 'queen'] as const;
export const PERKS = ['swimmer', 'fireproof', 'healer', 'unscented', 'pathfinder', 'marksman'] as const;
export const ROOM_KINDS = [
  'moon-pool',
  'bunkroom',
  'winch-house',
  'pump-room',
  'sonar-shack',
  'radio-room',
  'armory',
  'crafting-room',
  'emergency-room',
  'surgery',
  'laboratory',
  'showers',
  'algae-tanks',
  'stores',
  'dive-locker',
  'spawning-ground',
] as const;
/** What crew do that an objective may count. The name of an intruder is a kill. */
export const DEEDS = [
  'explore',
  'search',
  'repair',
  'craft',
  'pump',
  'winch',
  'call',
  'study',
  ...INTRUDER_KINDS,
] as const;

const count = z.int().check(z.minimum(0), z.maximum(100));
const flag = z.optional(z.boolean());
const id = z.string().check(z.maxLength(40));
const words = z.string().check(z.maxLength(400));
const named = { title: words, text: words };
const colour = z.enum(COLOURS);
const kind = <const K extends string>(name: K): z.ZodMiniLiteral<K> => z.literal(name);

const effect = z.discriminatedUnion('kind', [
  z.object({
    kind: kind('move'),
    careful: flag,
    /** No noise roll and no noise token. */
    silent: flag,
    /** No intruder attacks the one who leaves. */
    slips: flag,
    /** Only into or out of a flooded room. */
    wet: flag,
  }),
  /** `bonus` is added to an attack that deals damage. A `safe` melee that fails costs nothing. */
  z.object({ kind: kind('attack'), melee: flag, safe: flag, bonus: z.optional(count) }),
  z.object({ kind: kind('blast'), damage: count, fire: flag }),
  z.object({ kind: kind('repel') }),
  z.object({ kind: kind('search'), extra: count }),
  z.object({ kind: kind('peek'), rooms: count, range: count }),
  z.object({ kind: kind('fly'), range: count }),
  z.object({ kind: kind('lure'), noise: count, range: count }),
  z.object({ kind: kind('hush'), range: count }),
  z.object({ kind: kind('repair'), range: count }),
  z.object({ kind: kind('extinguish'), range: count }),
  /** Without `anywhere`, it takes a working terminal on the turret's level. */
  z.object({ kind: kind('set-turret'), anywhere: flag }),
  /** Without `amount` it is the station's pumps, which empty the gauge. */
  z.object({ kind: kind('pump'), amount: z.optional(count) }),
  z.object({ kind: kind('reload'), ammo: count, armory: flag }),
  /** With `others`, it may be for any crew member in the room. */
  z.object({ kind: kind('heal'), wounds: count, others: flag }),
  z.object({ kind: kind('cure'), wounds: count, others: flag }),
  z.object({ kind: kind('wash'), slime: flag, scan: flag }),
  /** With `others`, everyone in the room who has not passed draws. */
  z.object({ kind: kind('draw'), cards: count, others: flag }),
  z.object({ kind: kind('requisition') }),
  z.object({ kind: kind('take'), item: id }),
  z.object({ kind: kind('craft') }),
  z.object({ kind: kind('study') }),
  z.object({ kind: kind('call') }),
  z.object({ kind: kind('winch') }),
  z.object({ kind: kind('board') }),
]);

const card = z.object({
  ...named,
  /** A contamination card has none. */
  effect: z.optional(effect),
  /** Whether it may be played in combat. */
  combat: flag,
  /** How much it is worth keeping. The cards worth least are suggested as payment. */
  worth: count,
});

const item = z.object({
  ...named,
  /** The deck that it comes from and goes back to. */
  colour: z.optional(colour),
  copies: z.optional(count),
  heavy: flag,
  /** How many light items it counts as; 1 if absent. */
  bulk: z.optional(count),
  /** A weapon's capacity, the ammo that it comes with, and what it adds to a shot that deals damage. */
  weapon: z.optional(z.object({ capacity: count, loaded: count, bonus: z.optional(count) })),
  effect: z.optional(effect),
  reusable: flag,
  /** How much it is worth keeping. */
  worth: count,
});

const room = z.object({
  ...named,
  effect: z.optional(effect),
  /** How often its action can be taken in a game; without end, if absent. */
  uses: z.optional(count),
  colour: z.optional(colour),
  terminal: flag,
  /** The item that a hack of its terminal releases. */
  locker: z.optional(id),
  slime: flag,
  /** The level that it is always dealt to. */
  level: z.optional(count),
  faceUp: flag,
});

const token = z.object({
  searches: count,
  symbol: z.enum(['none', 'malfunction', 'fire', 'slime', 'noise', 'turret']),
});

const role = z.object({
  ...named,
  perk: z.object({ id: z.enum(PERKS), ...named }),
  items: z.array(id),
  deck: z.array(id),
});

/** A shared objective counts for the whole crew, and a secret one for its holder. */
const goal = z.discriminatedUnion('kind', [
  z.object({ kind: kind('deeds'), deeds: z.array(z.enum(DEEDS)), count }),
  z.object({ kind: kind('chart'), levels: z.array(count) }),
  /** Without `item`, any light items. */
  z.object({ kind: kind('carry'), item: z.optional(id), count }),
  z.object({ kind: kind('survivors'), count }),
  z.object({ kind: kind('first-bell') }),
  /** The crew member this many seats on from the holder must not survive. */
  z.object({ kind: kind('abandon'), seatsOn: z.int() }),
]);

const objective = z.object({ ...named, goal });

const harm = z.object({ wounds: z.optional(count), slime: flag, contamination: flag, burrows: flag });
const byFace = <V extends z.ZodMiniType>(value: V): z.ZodMiniRecord<z.ZodMiniString<string>, V> => z.record(id, value);

const intruder = z.object({
  title: words,
  toKill: count,
  attack: byFace(harm),
  /** Whether its attack is rolled against everyone in the room. */
  sweeps: flag,
  /** Its cards in the brood deck at the start. */
  cards: count,
  /** The floods, counted from 1, that each shuffle in one more. */
  floods: z.array(count),
});

const numbers = z.object({
  hand: count,
  woundsPerCard: count,
  fatalWound: count,
  heavyItems: count,
  roomAction: count,
  /** What a search looks at and keeps, by level from the top. */
  search: z.array(z.object({ look: count, keep: count })),
  /** A noise roll at or below this and the room's tokens draws an intruder. */
  noise: count,
  /** The attacks that an intruder makes as it is drawn from the brood deck. */
  lunges: count,
  crewLoudness: count,
  larvaTides: count,
  extraPassages: count,
  /** `drives` is how many intruders each flood draws into the loudest room. */
  water: z.object({ fromRound: count, gauge: count, rise: byFace(count), drives: count }),
  lastRound: count,
  bell: z.object({ seats: count, away: count }),
});

const content = z.object({
  numbers,
  rooms: z.record(z.enum(ROOM_KINDS), room),
  tokens: z.array(token),
  intruders: z.record(z.enum(INTRUDER_KINDS), intruder),
  cards: z.record(id, card),
  roles: z.record(id, role),
  /** The role that each seat picked. The others are dealt. */
  picks: z.array(z.nullable(id)),
  items: z.record(id, item),
  /** The two items that make each crafted one. */
  recipes: z.record(id, z.tuple([id, id])),
  /** The deck that this game's objectives are dealt from. */
  objectives: z.record(id, objective),
});

export type Colour = (typeof COLOURS)[number];
export type IntruderKind = (typeof INTRUDER_KINDS)[number];
export type RoomKind = (typeof ROOM_KINDS)[number];
export type Perk = (typeof PERKS)[number];
export type Deed = (typeof DEEDS)[number];
/** What a card, an item or a room does. */
export type Effect = z.infer<typeof effect>;
export type EffectOf<K extends Effect['kind']> = Extract<Effect, { kind: K }>;
export type Card = z.infer<typeof card>;
export type ItemCard = z.infer<typeof item>;
export type RoomCard = z.infer<typeof room>;
export type Token = z.infer<typeof token>;
export type Goal = z.infer<typeof goal>;
export type ObjectiveCard = z.infer<typeof objective>;
export type Harm = z.infer<typeof harm>;
export type IntruderCard = z.infer<typeof intruder>;
export type Numbers = z.infer<typeof numbers>;
/** The numbers and cards that a dive begins with. They are saved with it, so retuning never changes an old game. */
export type Content = z.infer<typeof content>;

export const contentSchema: Schema<Content> = content;
export const tokenSchema: Schema<Token> = token;
export const itemFields: typeof item.shape = item.shape;
