// What hooks are told, and what they return.
import * as z from 'zod/mini';
import { shape, shapes, type Choice, type Shapes, type Text } from '../../../kernel/index.ts';
import { DIRECTIONS, edgeSchema, type Direction, type Edge, type Square, type Team } from '../arena/index.ts';
import { AIMS, type Card, type Gear, type Gun, type Source, type Weapon } from '../content/content.ts';
import { gearSchema, weaponSchema } from '../content/schema.ts';
import { ARRIVALS, type Arrival } from './event-data.ts';
import type { Hint } from './hints.ts';
import type { BoutPreview } from './preview.ts';
import type { Award, Ban, Cause, Deed, Frag, Hazard, Healing, Shot } from './terms.ts';
import type { Flag, Loot } from './world.ts';

const { seat, text, list, code } = shapes;
const { optional } = z;
const count = z.int().check(z.minimum(0));
const flag = optional(z.boolean());
const figure = optional(z.number());
const rule = optional(z.string());
const by = z.nullable(seat);
/** A number, which may be infinite. */
const amount = shape(
  'number',
  z.custom<number>((value) => typeof value === 'number' && !Number.isNaN(value), 'expected a number.'),
);

const square = shape<Square>('Square', count);
const squares = list(square);
const team = shape<Team>('Team', count);
const card = shape<Card>('Card', z.string());
const direction = shape<Direction>('Direction', z.enum(DIRECTIONS));

const ofSource = { kind: z.string(), name: z.string(), bonus: figure, blast: figure, ignoresArmour: flag, slows: flag };
const source = shape<Source>('Source', z.object({ ...ofSource, hot: flag, rule }));
const gun = shape<Gun>(
  'Gun',
  z.object({
    ...ofSource,
    dice: count,
    aim: optional(z.enum(AIMS)),
    range: optional(amount),
    nearest: figure,
    extraAccuracy: figure,
    alwaysHits: flag,
    close: optional(z.object({ within: z.number(), dice: z.int() })),
    pierces: figure,
  }),
);
const shot = shape<Shot>('Shot', z.object({ gun, seat: by, from: square, accuracy: z.int() }));
const frag = shape<Frag>(
  'Frag',
  z.object({ seat, square, source, by, wounds: count, drops: z.boolean(), blood: z.boolean() }),
);

/** The schema of each, by the name that it has in hooks. */
export const slagpitShapes = {
  ...{ count, amount, square, squares, team, card, direction, source, gun, shot, frag },
  how: shape<Arrival>('Arrival', z.enum(ARRIVALS)),
  edge: shape<Edge>('Edge', edgeSchema),
  choice: shape<Choice>('Choice', z.object({ type: z.string() })),
  cause: shape<Cause>('Cause', z.object({ source, by })),
  item: z.union([shape<Weapon>('Weapon', weaponSchema), shape<Gear>('Gear', gearSchema)]),
  ban: shape<Ban>('Ban', z.object({ covers: code<Ban['covers']>('(action) => boolean'), why: text, rule })),
  hazard: shape<Hazard>(
    'Hazard',
    z.object({ source, squares, dice: z.union([count, z.literal('fatal')]), owner: optional(seat), perEntry: flag }),
  ),
  deed: shape<Deed>(
    'Deed',
    z.union([
      z.object({ type: z.literal('frag'), frag }),
      z.object({ type: z.enum(['capture', 'recovery', 'hold']), seat }),
    ]),
  ),
  award: shape<Award>('Award', z.object({ side: count, points: z.number(), reason: text })),
  healing: shape<Healing>('Healing', z.object({ health: z.number(), speed: z.number() })),
  loot: shape<Loot>('Loot', z.object({ card, ammo: z.nullable(count), square, dropped: optional(count) })),
  flag: shape<Flag>('Flag', z.object({ team, base: square, square, carrier: by, since: count })),
  preview: shape<BoutPreview<Text>>(
    'Preview',
    z.object({
      label: text,
      at: optional(square),
      tool: optional(text),
      card: optional(card),
      path: optional(squares),
      points: figure,
      heat: figure,
      chance: figure,
      notes: optional(list(text)),
    }),
  ),
  hint: shape<Hint>(
    'Hint',
    z.discriminatedUnion('type', [
      z.object({ type: z.enum(['goal', 'keep-off']), square, worth: amount }),
      z.object({ type: z.literal('no-goal'), square }),
      z.object({ type: z.literal('stand'), squares, worth: amount }),
      z.object({ type: z.literal('post'), shot, covers: code<(target: Square) => boolean>('(square) => boolean') }),
      z.object({ type: z.literal('choice'), choice: z.string(), worth: amount }),
    ]),
  ),
} as const satisfies Shapes;
