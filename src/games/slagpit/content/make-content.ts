import * as z from 'zod/mini';
import {
  findName,
  InputError,
  msg,
  parseWith,
  within,
  type ContentRequest,
  type Tuning,
} from '../../../kernel/index.ts';
import {
  arenaSchema,
  checkArena,
  FEATURES,
  TEAM_COLOURS,
  withFeatures,
  type Arena,
  type Mode,
  type Team,
} from '../arena/index.ts';
import { ARENAS, DEFAULT_ARENA, type ArenaId } from '../arenas/index.ts';
import { keyCards } from './cards.ts';
import { PERKS, type Content, type Entrant } from './content.ts';
import { BUILD_LIMITS } from './frames.ts';
import type { Picks } from './request.ts';
import { dealTeams } from './teams.ts';
import { FIGURES, numbersOf, type Figures } from './tunings.ts';

const between = ({ min, max }: { min: number; max: number }) => z.optional(z.int().check(z.gte(min), z.lte(max)));

const settingsSchema = z.strictObject({
  map: z.optional(z.unknown()),
  teams: between({ min: 2, max: TEAM_COLOURS.length }),
  randomFrames: z.optional(z.boolean()),
  randomSpawns: z.optional(z.boolean()),
});

const picksSchema = z.strictObject({
  team: between({ min: 0, max: TEAM_COLOURS.length - 1 }),
  frame: z.optional(z.string()),
  health: between(BUILD_LIMITS.health),
  speed: between(BUILD_LIMITS.speed),
  accuracy: between(BUILD_LIMITS.accuracy),
  perk: z.optional(z.enum(PERKS)),
});

/** Checks the settings and each seat's picks, and gathers all that a bout begins with. */
export function makeContent(request: ContentRequest): Content {
  const mode = request.mode as Mode;
  const { tuning = 'standard' } = request;
  const { frames, perks, weapons } = FIGURES[tuning];
  const settings = within(msg('The settings'), () => parseWith(settingsSchema, request.settings));
  const picks = request.seats.map(({ name, picks = {} }) => within(name, () => readPicks(picks, FIGURES[tuning])));
  const teams = countTeams(mode, settings.teams, picks);
  const dealt =
    teams === 0
      ? []
      : dealTeams(
          picks.map(({ team }) => team),
          teams,
        );
  const entrants = picks.map(({ build }, seat): Entrant => ({
    team: dealt[seat] ?? null,
    build: settings.randomFrames ? null : build,
  }));
  checkTeams(entrants, teams);

  const { arena, gear } = asPlayed(readMap(settings.map ?? DEFAULT_ARENA[mode]), request.rules, tuning);
  const [problem] = checkArena(arena, { mode, teams });
  if (problem)
    throw new InputError(
      msg('{arena} cannot be played in this mode with these rules. {problem}', {
        arena: arena.name,
        problem: problem.text,
      }),
    );
  return {
    arena,
    teams,
    entrants,
    randomSpawns: settings.randomSpawns ?? false,
    numbers: numbersOf(tuning, mode),
    frames,
    perks,
    weapons,
    gear,
  };
}

/** A map with only the features that these rules bring to life, and the gear for it: its doors decide the key cards. */
export function asPlayed(map: Arena, rules: ContentRequest['rules'], tuning: Tuning): Pick<Content, 'arena' | 'gear'> {
  const arena = withFeatures(
    map,
    FEATURES.filter((feature) => rules.some(({ features }) => features.includes(feature))),
  );
  return { arena, gear: { ...FIGURES[tuning].gear, ...keyCards(doorColours(arena)) } };
}

function readMap(map: unknown): Arena {
  if (typeof map === 'string') return ARENAS[findName('map', map, Object.keys(ARENAS) as ArenaId[])];
  return within(msg('The map'), () => parseWith(arenaSchema, map));
}

function doorColours({ edges }: Arena): Team[] {
  const colours = edges.flatMap((edge) => (edge?.kind === 'door' ? (edge.team ?? []) : []));
  return [...new Set(colours)].sort();
}

function readPicks(
  given: unknown,
  { frames, healthFor }: Figures,
): { team: Team | undefined; build: Entrant['build'] } {
  const picks: Picks = parseWith(picksSchema, given);
  const { team, frame, health, speed, accuracy, perk } = picks;
  if ([health, speed, accuracy, perk].every((part) => part === undefined)) {
    const id = findName('frame', frame ?? 'random', [...Object.keys(frames), 'random']);
    return { team, build: id === 'random' ? null : id };
  }
  if (frame !== undefined) throw new InputError(msg('Pick a frame or share points, not both.'));
  if (health === undefined || speed === undefined || accuracy === undefined || perk === undefined) {
    throw new InputError(msg('A fighter with no frame needs health, speed, accuracy and a perk.'));
  }
  const spent = health + speed + accuracy;
  if (spent === BUILD_LIMITS.points) return { team, build: { health: healthFor(health), speed, accuracy, perk } };
  throw new InputError(
    msg('Health, speed and accuracy must add up to {points}, not {spent}.', { points: BUILD_LIMITS.points, spent }),
  );
}

function countTeams(mode: Mode, asked: number | undefined, picks: readonly { team: Team | undefined }[]): number {
  if (mode === 'free-for-all') return 0;
  const teams = asked ?? Math.max(2, ...picks.map(({ team = 0 }) => team + 1));
  if (mode === 'capture-the-flag' && teams !== 2)
    throw new InputError(msg('Capture the flag is for two teams, red and blue.'));
  return teams;
}

function checkTeams(entrants: readonly Entrant[], teams: number): void {
  TEAM_COLOURS.forEach((colour, team) => {
    const isManned = entrants.some((entrant) => entrant.team === team);
    if (team < teams && !isManned)
      throw new InputError(
        msg(
          'There are {teams} teams, but nobody is on the {colour, select, red {red} blue {blue} green {green} other {yellow}} one.',
          { teams, colour },
        ),
      );
    if (team >= teams && isManned)
      throw new InputError(
        msg(
          'There are {teams} teams, so there is no {colour, select, red {red} blue {blue} green {green} other {yellow}} one to join.',
          { teams, colour },
        ),
      );
  });
}
