import * as z from 'zod/mini';
import type { Schema } from '../../../kernel/index.ts';
import { arenaSchema, MAX_FIGHTERS, TEAM_COLOURS } from '../arena/index.ts';
import {
  AIMS,
  BLOOD,
  EFFECTS,
  MOST_CARD_TEXT,
  NUMBER_NAMES,
  PERKS,
  SIDEARM,
  SPAWN_PLATE,
  type Content,
  type Gear,
  type Weapon,
} from './content.ts';

const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));

/** No figure of the game is anywhere near this, and odds are quick to work out up to it. */
const figure = between(0, 64);
const name = z.string().check(z.maxLength(40));
const text = z.string().check(z.maxLength(MOST_CARD_TEXT));
const flag = z.optional(z.boolean());
const team = between(0, TEAM_COLOURS.length - 1);
const build = { health: between(1, 64), speed: figure, accuracy: figure, perk: z.enum(PERKS) };

export const weaponSchema: Schema<Weapon> = z.object({
  name,
  kind: name,
  text,
  copies: figure,
  dice: figure,
  heat: between(1, 64),
  ammo: z.optional(figure),
  aim: z.optional(z.enum(AIMS)),
  range: z.optional(figure),
  nearest: z.optional(figure),
  extraAccuracy: z.optional(figure),
  blast: z.optional(figure),
  bonus: z.optional(figure),
  close: z.optional(z.object({ within: figure, dice: figure })),
  pierces: z.optional(figure),
  alwaysHits: flag,
  ignoresArmour: flag,
  slows: flag,
  takesHotRounds: flag,
});

export const gearSchema: Schema<Gear> = z.object({
  name,
  effect: z.enum(EFFECTS),
  amount: figure,
  team: z.optional(team),
  copies: figure,
  text,
});

export const contentSchema: Schema<Content> = z
  .object({
    arena: arenaSchema,
    teams: between(0, TEAM_COLOURS.length),
    entrants: z
      .array(z.object({ team: z.nullable(team), build: z.union([z.null(), name, z.object(build)]) }))
      .check(z.maxLength(MAX_FIGHTERS)),
    randomSpawns: z.boolean(),
    numbers: z.record(z.enum(NUMBER_NAMES), figure),
    frames: z.record(name, z.object({ name, ...build })),
    perks: z.record(z.enum(PERKS), z.object({ amount: figure, blasts: flag, leastHeat: z.optional(figure), text })),
    weapons: z.record(name, weaponSchema),
    gear: z.record(name, gearSchema),
  })
  .check(
    z.refine(
      ({ weapons, gear }) => SIDEARM in weapons && SPAWN_PLATE in gear && BLOOD in gear,
      'the rivet gun, the spawn plate or the blood counter is missing',
    ),
  );
