import * as z from 'zod/mini';
import {
  commonHooks,
  shapes,
  type HookTable,
  type ModifiersOf,
  type Schema,
  type TriggersOf,
} from '../../../kernel/index.ts';
import { DEEDS } from '../content/schema.ts';
import { hintSchema } from './hint.ts';
import { diveShapes } from './shapes.ts';

const { seat, list, text } = shapes;
const { count, room, kind, risks, faces, cause, status, token, choice, entry, intruder, threat } = diveShapes;
const id = z.string();
const flag = z.boolean();
const by = z.nullable(seat);
const who = z.object({ seat });
const whoAndWhere = z.object({ seat, room });
const attack = z.object({ seat, weapon: z.optional(id), intruder: z.optional(intruder) });
const byId = <V>(card: Schema<V>): Schema<Readonly<Record<string, V>>> => z.record(id, card);

export const hooks = {
  modify: {
    ...commonHooks.modify,
    cost: {
      about: 'The cards that an action costs, besides any that it plays. Passing is always free.',
      value: z.int(),
      args: z.object({ seat, type: id, choice }),
    },
    forbidden: {
      about: 'Why a choice of a turn may not be made, if it may not. Passing is always allowed.',
      value: z.optional(text),
      args: z.object({ seat, type: id, choice }),
      worded: true,
    },
    handSize: { about: 'The cards that a crew member draws up to in each round.', value: z.int(), args: who },
    noise: { about: 'The highest roll for noise that draws an intruder.', value: z.int(), args: whoAndWhere },
    wounds: {
      about: 'The wounds that a crew member takes, when they take any.',
      value: z.int(),
      args: z.object({ seat, room, cause }),
    },
    healing: {
      about: 'The most wounds that a crew member heals with a card, an item or a room.',
      value: z.int(),
      args: who,
    },
    search: {
      about: 'How many items a search looks at, and how many it keeps.',
      value: z.object({ look: count, keep: count }),
      args: whoAndWhere,
    },
    waterRise: {
      about: 'What the water gauge rises by on a face.',
      value: z.int(),
      args: z.object({ face: diveShapes.face }),
    },
    isAverted: {
      about: 'Whether `threatened` would avert this now. Only previews ask.',
      value: flag,
      args: threat,
    },
    risks: {
      about: 'The odds shown on a choice of a turn. They must tell the seat nothing that it does not know.',
      value: risks,
      args: z.object({ seat, type: id, choice }),
      worded: true,
    },
    items: {
      about: 'Every item, by id. One with a `colour` has its `copies` shuffled into that deck.',
      value: byId(diveShapes.item),
      args: z.object({}),
      fixed: true,
      worded: true,
    },
    objectives: {
      about: 'Every objective, by id. A new one is shuffled in if it is `dealt`; or offer it with `objectiveSwap`.',
      value: byId(diveShapes.objective),
      args: z.object({}),
      fixed: true,
      worded: true,
    },

    slimeOnEntry: { about: 'The faces on which one who enters a slime room is slimed.', value: faces, args: entry },
    entryRisks: { about: 'As `risks`, for any move.', value: risks, args: entry, worded: true },
    flightRisks: {
      about: 'As `risks`, for the flight of a drone along `path`.',
      value: risks,
      args: z.object({ seat, path: list(room) }),
      worded: true,
    },

    turretTargets: { about: 'Whether a red turret shoots this crew member.', value: flag, args: whoAndWhere },
    turretShot: {
      about: 'What a turret’s shot does to a crew member. `careful` is false in the fire phase.',
      value: diveShapes.turretHits,
      args: entry,
    },
    siege: {
      about: 'How intruders destroy a turret in the fire phase: the faces that do it, and the most rolls.',
      value: z.object({ falls: faces, rolls: count }),
      args: z.object({ room, intruders: count }),
    },
    turretBreaks: {
      about: 'Whether a turret is destroyed, once it has taken this much damage from crew in all.',
      value: flag,
      args: z.object({ room, damage: count }),
    },

    fixtures: {
      about: 'What can be attacked in the seat’s room, besides intruders.',
      value: list(diveShapes.fixture),
      args: z.object({ seat, room, melee: flag }),
      worded: true,
    },
    attackDice: {
      about: 'How many dice an attack rolls, and how many count. Melee has no `weapon`, and a fixture no `intruder`.',
      value: z.object({ rolled: count, kept: count }),
      args: attack,
    },
    attackDamage: { about: 'The damage of an attack that deals any, with its bonus.', value: z.int(), args: attack },
    retreatsInstead: {
      about: 'The faces on which an intruder retreats in place of attacking this crew member.',
      value: faces,
      args: z.object({ seat, intruder }),
    },

    jobs: {
      about: 'What the seat could spend a repair on in a room, which need not be its own.',
      value: list(diveShapes.job),
      args: whoAndWhere,
      worded: true,
    },
    reload: {
      about: 'The ammo that a reload adds to a weapon, in the Armory or from a card. With 0 it is not offered.',
      value: z.int(),
      args: z.object({ weapon: id, armory: flag }),
    },
    itemStays: {
      about: 'Whether a light item is left in the room, and not discarded, when its holder drops it or dies.',
      value: flag,
      args: z.object({ item: id, death: flag }),
    },
  },

  on: {
    ...commonHooks.on,
    gameBegan: { ...commonHooks.on.gameBegan, formerly: 'diveBegins' },
    passed: { about: 'A crew member inside the station has passed for the round, and discarded.', args: who },
    threatened: {
      about: 'Something is about to happen. Setting `outcome.averted` keeps it from happening.',
      args: z.object({ threat, outcome: z.object({ averted: flag }) }),
    },
    roomUsed: { about: 'A crew member has taken the action of a room.', args: whoAndWhere },
    credited: {
      about: 'A crew member has done something that objectives count. The name of an intruder is a kill.',
      args: z.object({ seat, deed: z.enum(DEEDS) }),
    },
    boarded: { about: 'A crew member has boarded the bell.', args: who },
    flooded: { about: 'A level has flooded.', args: z.object({ level: count }) },
    fireStarted: { about: 'A room has caught fire.', args: z.object({ room }) },

    left: { about: 'A crew member has left a room. They have yet to meet what is in the next.', args: whoAndWhere },
    entered: {
      about: 'A crew member has entered a room and met its slime. Its turret and the noise come next.',
      args: entry,
      formerly: 'crewEnters',
    },
    roomTurnedUp: {
      about: 'A crew member has turned a room up by entering it, and its token has been resolved.',
      args: z.object({ seat, room, token }),
    },
    searched: { about: 'A crew member has searched a room, and taken what they keep.', args: whoAndWhere },
    droneEnters: {
      about: 'A drone has flown into a room. Setting `flight.lost` brings it down.',
      args: z.object({ seat, room, flight: z.object({ lost: flag }) }),
    },

    attacked: {
      about: 'A crew member attacks an intruder or a fixture, and has yet to roll. Melee has no `weapon`.',
      args: z.object({ seat, room, weapon: z.optional(id), intruder: z.optional(count), fixture: z.optional(id) }),
    },
    attackRolled: {
      about: 'The dice of an attack are rolled and chosen, and have yet to count. `rollAgain` rolls them afresh.',
      args: z.object({ seat, room, weapon: z.optional(id), intruder: z.optional(count), faces: list(diveShapes.face) }),
    },
    missed: {
      about: 'An attack has dealt no damage.',
      args: z.object({ seat, room, weapon: z.optional(id), intruder: z.optional(count) }),
    },
    healed: { about: 'A crew member has been healed.', args: z.object({ seat, wounds: count }) },
    slimed: { about: 'A crew member who was clean has been slimed.', args: who },
    infested: { about: 'A larva has begun to grow inside a crew member.', args: who },
    wounded: {
      about: 'A crew member has taken wounds. If they are fatal, death comes next.',
      args: z.object({ seat, room, wounds: count, cause }),
    },
    died: {
      about: 'A crew member has died, and still holds their items. `by` is whoever set off the blast, if anyone did.',
      args: z.object({ seat, room, by, cause: z.union([cause, z.enum(['larva', 'station'])]) }),
    },
    slimedAgain: { about: 'A crew member who was slimed already has been slimed again.', args: who },
    slimeRemoved: { about: 'A crew member has washed off their slime.', args: who },

    spawned: {
      about: 'An intruder has been drawn, hatched or placed. `intruderEnters` comes next.',
      args: z.object({ intruder: count, kind, room }),
    },
    intruderEnters: {
      about: 'An intruder has moved, retreated or spawned into a room. Its turret comes next.',
      args: z.object({ intruder: count, room }),
    },
    intruderAttacked: {
      about: 'An intruder has attacked a crew member, and done its harm.',
      args: z.object({ intruder: count, seat, room }),
    },
    intruderDamaged: {
      about: 'An intruder has taken damage, and lives.',
      args: z.object({ intruder: count, room, amount: count, by }),
    },
    killed: {
      about: 'An intruder has been killed. `by` is whoever shot, struck, threw or placed; nobody for fire and turrets.',
      args: z.object({ by, kind, room }),
      formerly: 'intruderKilled',
    },

    cardGained: {
      about: 'A crew member has gained an item card, which may be a secret.',
      args: z.object({ seat, card: id }),
    },
    cardSpent: {
      about: 'A crew member has used up an item card, or crafted with it.',
      args: z.object({ seat, card: id }),
    },
    itemsGained: { about: 'As `cardGained`, but once for all that came together.', args: who },
    itemUsed: { about: 'A crew member uses an item, even one that returns.', args: z.object({ seat, item: id }) },

    fixturesDamaged: {
      about: 'Damage to the fixture that was attacked or, with no `fixture`, to all that a blast or fire reaches.',
      args: z.object({ room, fixture: z.optional(id), amount: count, cause }),
    },
    turretSet: { about: 'A crew member has set a turret’s status.', args: z.object({ seat, room, status }) },
    turretDestroyed: { about: 'A turret has been taken out of its room.', args: z.object({ room, status }) },
    hacked: { about: 'A terminal has been hacked. Only a rule that adds hacking raises this.', args: whoAndWhere },
  },

  hint: hintSchema,
} as const satisfies HookTable;

/** The values that a house rule may change. Each starts as the base game has it. */
export type Modifiers = ModifiersOf<typeof hooks>;
/** The moments at which a house rule may act. Work that it pushes is done before the game goes on. */
export type Triggers = TriggersOf<typeof hooks>;
