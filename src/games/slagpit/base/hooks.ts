import * as z from 'zod/mini';
import {
  commonHooks,
  shape,
  shapes,
  type HookTable,
  type ModifiersOf,
  type TriggersOf,
} from '../../../kernel/index.ts';
import { doorSchema, type Door } from '../arena/index.ts';
import { slagpitShapes as of } from './shapes.ts';

const { seat, list } = shapes;
const { count, square, squares, card, direction, edge, how, source, cause, shot, frag } = of;
const team = z.nullable(of.team);
const from = z.nullable(square);
const flag = z.boolean();
const who = z.object({ seat });
const whoAndWhere = z.object({ seat, square });
const whoAndWhat = z.object({ seat, card });
const harm = { seat, square, wounds: count, cause };
const averted = flag;

export const hooks = {
  modify: {
    ...commonHooks.modify,
    target: { about: 'The score that wins.', value: z.number(), fixed: true },
    score: {
      about: 'What a deed scores. For a frag, the victim is still on the board with all they hold.',
      value: list(of.award),
      args: of.deed,
      worded: true,
    },
    items: {
      about: 'Every weapon and piece of gear, by id. Each has its `copies` shuffled into the deck.',
      value: shape('Items', z.readonly(z.record(z.string(), of.item))),
      args: z.object({}),
      fixed: true,
    },

    heat: { about: 'The heat that a fighter starts a turn with.', value: z.number(), args: who },
    movementDice: { about: 'The dice of the movement roll.', value: z.int(), args: who },
    stride: { about: 'The movement points that a fighter has beside those of the dice.', value: z.int(), args: who },
    cost: {
      about: 'The heat that an action costs. For `fire`, `card` is the weapon. Ending the turn is always free.',
      value: z.int(),
      args: z.object({ seat, type: z.string(), card: z.optional(card) }),
    },
    bans: {
      about: 'What a fighter may not do at this point in their turn. Give each ban its `rule`.',
      value: list(of.ban),
      args: who,
      worded: true,
    },
    preview: {
      about: 'What a player is told about a choice in their turn.',
      value: of.preview,
      args: z.object({ seat, choice: of.choice }),
      worded: true,
    },
    handSize: { about: 'How much gear a fighter may keep when they gain a card.', value: z.int(), args: who },
    crateCards: { about: 'How many cards a fighter picks from at a crate.', value: count, args: who },
    maySpawn: { about: 'Whether a fighter may enter the arena on a free square.', value: flag, args: whoAndWhere },
    mayTake: {
      about: 'Whether a fighter may take something from the floor into their hands.',
      value: flag,
      args: z.object({ seat, loot: of.loot }),
    },

    bolted: {
      about: 'Whether something stands on a square for good, as a mount does. It blocks movement, but not sight.',
      value: flag,
      args: z.object({ square }),
      fixed: true,
    },
    doorOpens: {
      about: 'Whether a door opens to a team (`null` in a free-for-all) that walks this way.',
      value: flag,
      args: z.object({ door: shape<Door>('Door', doorSchema), direction, team }),
      fixed: true,
    },
    fall: {
      about: 'What frags whoever crosses an edge. With `null`, the edge is a barrier like any other.',
      value: z.nullable(source),
      args: z.object({ edge }),
      fixed: true,
      formerly: 'brink',
    },
    barrier: {
      about: '0 if an edge is clear, 1 if it blocks unless a card or a lob defeats it, and `Infinity` if nothing does.',
      value: of.amount,
      args: z.object({ edge, against: z.enum(['shot', 'blast', 'ghost-step']) }),
      fixed: true,
    },
    stepCost: {
      about: 'The movement points that a step costs, at least 1.',
      value: z.int(),
      args: z.object({ from: square, to: square, direction }),
      fixed: true,
    },
    carry: {
      about:
        'The way in which a square carries a fighter one step on, for free. `from` is `null` after a vault or a push.',
      value: z.nullable(direction),
      args: z.object({ square, from, direction }),
      fixed: true,
    },
    teleports: {
      about: 'Where a team can teleport to from a square, if those squares are free.',
      value: squares,
      args: z.object({ square, team }),
      fixed: true,
    },
    hazards: {
      about: 'What would hurt a fighter who moved now; with `null`, what the board shows. Give each source its `rule`.',
      value: list(of.hazard),
      args: z.object({ seat: z.nullable(seat) }),
    },

    shot: { about: 'A gun’s figures and accuracy, as it is about to be aimed.', value: shot },
    mayTarget: {
      about: 'Whether a square in sight and in range is a legal target.',
      value: flag,
      args: z.object({ shot, target: square, distance: count }),
    },
    cover: {
      about: 'The kinds of cover that a target has against a shot. Each is one more health die.',
      value: list(z.string()),
      args: z.object({ shot, target: square }),
    },
    healthDice: {
      about: 'The dice of a health roll, cover included.',
      value: z.int(),
      args: z.object({ seat, source }),
    },
    wounds: {
      about: 'The wounds that a damage roll deals, bonus wounds included, even if there are none. Odds ask it too.',
      value: count,
      args: z.object({ seat, source }),
    },
    pushSquares: { about: 'How many squares a fighter is pushed, by anything.', value: z.int(), args: who },
    knockback: {
      about:
        'How many squares a wounded fighter is pushed. `wounds` leaves out bonus wounds, and counts cancelled ones.',
      value: z.number(),
      args: z.object({ cause, wounds: count }),
    },
    frag: { about: 'Who is credited with a frag and what it leaves, before either happens.', value: frag },
    healings: {
      about: 'The ways in which a fighter can use an amount of healing. With none, they are unhurt.',
      value: list(of.healing),
      args: z.object({ seat, amount: z.number() }),
    },
  },

  on: {
    ...commonHooks.on,
    tideBegan: { ...commonHooks.on.tideBegan, about: 'The pour is about to strike those who stand in the channels.' },
    tideEnded: { ...commonHooks.on.tideEnded, about: 'The pour has struck. The channels stay lava for the round.' },
    turnEnding: { about: 'The fighter has finished acting. This is when automatic weapons fire.', args: who },
    turnEnded: { about: 'All that `turnEnding` began is over. Victory is checked next.', args: who },

    acted: {
      about:
        'A fighter has chosen an action, other than ending the turn. Work that is pushed follows the action’s own.',
      args: z.object({ seat, type: z.string() }),
    },

    spawned: { about: 'A fighter has come into the arena. `entered` comes next.', args: whoAndWhere },
    leaving: { about: 'A fighter is about to leave a square for another.', args: z.object({ seat, square, how }) },
    entered: {
      about: 'A fighter has come onto a square, even in passing. Its hazards have yet to strike.',
      args: z.object({ seat, square, from, how }),
    },
    arrived: {
      about: 'A fighter has come to rest on a square, and its hazards have struck.',
      args: z.object({ seat, square, how }),
    },
    pushing: {
      about: 'A fighter is about to be pushed off a square, unless `averted` is set.',
      args: z.object({ seat, square, by: z.nullable(seat), averted }),
    },
    scored: { about: 'A deed has been scored, even if it earned nothing.', args: of.deed },
    flagTaken: {
      about: 'A fighter has picked up a flag, their own or the other team’s.',
      args: z.object({ seat, flag: of.flag }),
    },

    weaponUsed: {
      about: 'A carried weapon has spent its heat and ammo. Work that is pushed comes before its shot.',
      args: z.object({ seat, card, ammo: z.nullable(count) }),
    },
    attacked: {
      about: 'A fighter fires a gun from `square`, or sets off a vest, and has yet to roll.',
      args: z.object({ seat, square, gun: of.gun, targets: squares }),
    },
    ranDry: {
      about: 'A carried weapon has spent its last ammo, and its shot has yet to land.',
      args: z.object({ seat, slot: count }),
    },
    landed: {
      about:
        'A shot has hit or missed one of its targets. `rolled` is 0 with no roll. Work that is pushed comes after its damage.',
      args: z.object({ shot, target: square, hit: flag, rolled: count }),
    },
    burst: { about: 'A blast has dealt its wounds and pushes.', args: z.object({ square, cause }) },
    wounding: {
      about: 'A fighter is about to be dealt wounds, and has yet to cancel any, unless `averted` is set.',
      args: z.object({ ...harm, averted }),
    },
    hurt: { about: 'A fighter has taken wounds. `wounded` or `dying` comes next.', args: z.object(harm) },
    wounded: { about: 'A fighter has taken wounds, and lives.', args: z.object(harm) },
    healed: { about: 'A fighter has regained health or speed.', args: z.object({ seat, healing: of.healing }) },
    dying: {
      about: 'A fighter is about to be fragged. If `averted` is set they stay, with at least 1 health.',
      args: z.object({ ...harm, averted }),
    },
    downed: { about: 'A frag has been scored, and its victim is still on the board with all they hold.', args: frag },
    died: { about: 'A fighter has left the board, and the frag has been scored.', args: frag, formerly: 'fragged' },
    killed: { about: 'Follows `died`, but for a self-frag. `by` is the killer, or `null` if nobody is.', args: frag },

    searched: { about: 'A fighter has opened a crate, and taken what they keep.', args: whoAndWhere },
    cardGained: { about: 'A fighter has gained a card, other than by spawning with it.', args: whoAndWhat },
    cardSpent: {
      about: 'A fighter has played or loaded a piece of gear, or cancelled wounds with it.',
      args: whoAndWhat,
    },
  },

  hint: of.hint,
} as const satisfies HookTable;

/** The values that a house rule can change, under `modify`. */
export type Modifiers = ModifiersOf<typeof hooks>;
/** The moments at which a house rule can act, under `on`. */
export type Triggers = TriggersOf<typeof hooks>;
