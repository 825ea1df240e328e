import {
  createSetup,
  must,
  sequence,
  withRules,
  type GameDefinition,
  type Rule,
  type Setup,
  type SetupRequest,
  type Tuning,
} from '../../kernel/index.ts';
import {
  DIRECTIONS,
  drawArena,
  edgeIndex,
  edgeNamed,
  squareNamed,
  type Arena,
  type ArenaExtras,
  type Mode,
  type Square,
  type Team,
} from './arena/index.ts';
import { newWorld } from './base/flow/new-world.ts';
import { rounds } from './base/flow/rounds.ts';
import { turn } from './base/flow/turn.ts';
import type { Bout, Slagpit } from './base/kit.ts';
import type { HeldWeapon, World } from './base/world.ts';
import type { Build, Card } from './content/content.ts';
import { asPlayed } from './content/make-content.ts';
import { slagpitGame } from './index.ts';

/** A weapon with its full load, or with the ammo given. */
type SceneWeapon = Card | HeldWeapon;

export interface SceneFighter {
  /** A square's name, such as `B2`. Without one, the fighter is off the board. */
  readonly at?: string;
  readonly name?: string;
  readonly team?: Team;
  /** Without a frame, a fighter has health 4, speed 2 and accuracy 2, and a perk that matters only at crates. */
  readonly frame?: string;
  readonly build?: Partial<Build>;
  readonly health?: number;
  readonly slowed?: number;
  /** Beside the rivet gun. */
  readonly weapons?: readonly SceneWeapon[];
  /** None, if absent: not even the spawn plate. */
  readonly gear?: readonly Card[];
  /** The teams whose flags the fighter holds. */
  readonly flags?: readonly Team[];
}

/** A moment in a bout. It is the first fighter's turn, and they have rolled for movement. */
export interface SceneSpec extends Pick<ArenaExtras, 'lasers' | 'mounts' | 'automaticWeapons' | 'marks'> {
  /** Rows of the symbols of an arena file with spaces between them, such as `. > > X`; or else a whole plan. */
  readonly map: readonly string[];
  /** Edges by a square and its side, such as `{ 'B1 east': 'solid wall' }`. */
  readonly edges?: Readonly<Record<string, string>>;
  readonly fighters: readonly SceneFighter[];
  readonly mode?: Mode;
  /** The rules that are on, built in or not. */
  readonly rules?: readonly Rule<Slagpit>[];
  readonly options?: SetupRequest['options'];
  /** Classic, if absent, so that a retuning breaks no test. */
  readonly tuning?: Tuning;
  /** Movement points; 6 if absent. */
  readonly points?: number;
  readonly heat?: number;
  /** The first without a truce, if absent. */
  readonly round?: number;
  readonly scores?: readonly number[];
  /** What lies on the floor, by square. */
  readonly loot?: Readonly<Record<string, readonly SceneWeapon[]>>;
  /** The square on which a team's flag lies, if it is not at its base or carried. */
  readonly droppedFlags?: Readonly<Record<Team, string>>;
  /** The next cards of the deck, from the top. */
  readonly deck?: readonly Card[];
  /** The next dice. When they run out, the seeded stream rolls. */
  readonly rolls?: readonly number[];
}

const PLAIN_BUILD: Build = { health: 4, speed: 2, accuracy: 2, perk: 'keen-eyed' };

export function squareCalled(arena: Arena, name: string): Square {
  return must(squareNamed(arena, name), `a square named ${name}`);
}

function planOf(rows: readonly string[]): readonly string[] {
  if (rows.some((row) => row.includes('+'))) return rows;
  const cells = rows.map((row) => row.trim().split(/\s+/));
  const rim = `+${'---+'.repeat(cells[0]?.length ?? 0)}`;
  const lines = cells.map((row) => `|${row.map((symbol) => symbol.padEnd(3)).join(' ')}|`);
  return [rim, ...lines.flatMap((line, y) => (y === 0 ? [line] : [rim.replaceAll('-', ' '), line])), rim];
}

function arenaOf({ map, edges = {}, lasers, mounts, automaticWeapons, marks }: SceneSpec): Arena {
  const drawn = drawArena(planOf(map), { lasers, mounts, automaticWeapons, marks });
  const placed = [...drawn.edges];
  for (const [place, name] of Object.entries(edges)) {
    const [square = '', way] = place.split(' ');
    const side = must(
      DIRECTIONS.find((direction) => direction === way),
      `a side in "${place}"`,
    );
    placed[edgeIndex(drawn, squareCalled(drawn, square), side)] = must(edgeNamed(name), `an edge named "${name}"`);
  }
  return { ...drawn, edges: placed };
}

function arrange(game: Bout, spec: SceneSpec): World {
  const { arena, numbers } = game.content;
  const { weapons } = game.derived;
  const world = newWorld(game);
  const load = (weapon: SceneWeapon) =>
    typeof weapon === 'string' ? { card: weapon, ammo: weapons[weapon]?.ammo ?? null } : { ...weapon };
  spec.fighters.forEach((wanted, seat) => {
    const fighter = must(world.fighters[seat]);
    fighter.build = { ...fighter.build, ...wanted.build };
    fighter.square = wanted.at === undefined ? null : squareCalled(arena, wanted.at);
    fighter.health = wanted.health ?? fighter.build.health;
    fighter.slowed = wanted.slowed ?? 0;
    fighter.weapons.push(...(wanted.weapons ?? []).map(load));
    fighter.gear = [...(wanted.gear ?? [])];
    for (const team of wanted.flags ?? [])
      Object.assign(must(world.flags[team], 'a flag'), { carrier: seat, square: fighter.square, since: 1 });
  });
  for (const [name, pile] of Object.entries(spec.loot ?? {})) {
    world.loot.push(...pile.map((weapon) => ({ ...load(weapon), square: squareCalled(arena, name) })));
  }
  for (const [team, name] of Object.entries(spec.droppedFlags ?? {})) {
    must(world.flags[Number(team)], 'a flag').square = squareCalled(arena, name);
  }
  world.deck.draw.push(...(spec.deck ?? []).toReversed());
  world.round = spec.round ?? numbers.truceRounds + 1;
  world.scores = [...(spec.scores ?? world.scores)];
  world.turn = { ...world.turn, number: 1, points: spec.points ?? 6, heat: spec.heat ?? numbers.heat };
  return world;
}

/** A game that starts at a moment, and a set-up for it. Unlike a real bout's, its map need not be playable. */
export function stageScene(spec: SceneSpec): { definition: GameDefinition<Slagpit>; setup: Setup<Slagpit> } {
  const { rules = [], mode, options, tuning = 'classic' } = spec;
  const definition: GameDefinition<Slagpit> = {
    ...withRules(
      slagpitGame,
      rules.filter(({ id }) => !slagpitGame.rules.some((known) => known.id === id)),
    ),
    world: (game) => arrange(game, spec),
    main: () => sequence({ ...turn({ seat: 0 }), step: 'ask' }, { ...rounds({ seat: 0 }), step: 'judge' }),
  };
  const seats = spec.fighters.map(({ name, team, frame }) => ({
    name,
    player: 'human' as const,
    picks: { team, ...(frame === undefined ? PLAIN_BUILD : { frame }) },
  }));
  const setup = createSetup(definition, {
    seed: 'scene',
    mode,
    seats,
    rules: rules.map(({ id }) => id),
    options,
    settings: { tuning },
  });
  const alive = definition.rules.filter(({ id }) => Object.hasOwn(setup.rules, id));
  return { definition, setup: { ...setup, content: { ...setup.content, ...asPlayed(arenaOf(spec), alive, tuning) } } };
}
