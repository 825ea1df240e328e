import {
  clone,
  createSetup,
  must,
  sequence,
  withRules,
  type GameDefinition,
  type Player,
  type Rule,
  type Seat,
  type Setup,
  type SetupRequest,
  type Viewer,
} from '../../kernel/index.ts';
import { Stage, type ChoicePattern } from '../../kernel/testing/stage.ts';
import { dealWorld } from './base/deal.ts';
import type { AttackFace } from './base/dice.ts';
import { newItem } from './base/items.ts';
import { brinelock, type Brinelock, type Dive } from './base/kit.ts';
import { passagesWhere } from './base/layout.ts';
import { rounds } from './base/rounds.ts';
import { crewOf, only, roomAt } from './base/station.ts';
import { turnQuestion } from './base/turn.ts';
import type { CardId, Crew, Intruder, ItemId, Room, RoomId, Status, World } from './base/world.ts';
import { intrudersFor, numbersFor, type Pressure } from './content/numbers.ts';
import {
  ROOM_KINDS,
  type Colour,
  type IntruderKind,
  type Numbers,
  type RoomKind,
  type Token,
} from './content/schema.ts';
import { brinelockGame } from './index.ts';

/**
 * A scene's station has every passage open and, unless it says otherwise, every room face up and empty. It names three
 * rooms in a row on level 2: `here`, where the crew are, then `next`, then `far`.
 */
const PLACES = { here: 4, next: 5, far: 6 } as const;
type Named = keyof typeof PLACES;
/** One of the three names, a kind of room, or a room's id. */
export type ScenePlace = Named | RoomKind | RoomId;

export interface SceneRoom extends Partial<
  Pick<Room, 'kind' | 'searches' | 'noise' | 'fire' | 'malfunction' | 'slime'>
> {
  /** Leaves it face down, with this token. */
  readonly token?: Token;
  readonly turret?: Status;
  readonly intruders?: readonly IntruderKind[];
  readonly floor?: readonly ItemId[];
}

export interface SceneCrew extends Partial<Pick<Crew, 'wounds' | 'slimed' | 'larva' | 'objective'>> {
  readonly name?: string;
  readonly player?: Player;
  /** By default, roles whose perks seldom matter come first: drone pilot, medic, diver, welder, biologist. */
  readonly role?: string;
  readonly at?: ScenePlace;
  /** Five rest cards, if absent. */
  readonly hand?: readonly CardId[];
  /** A loaded rivet gun, if absent. */
  readonly items?: readonly ItemId[];
}

/** A moment in a dive. It is the first crew member's turn. */
export interface SceneSpec extends Partial<Record<Named, SceneRoom>> {
  /** The rules that are on, built in or not. */
  readonly rules?: readonly Rule<Brinelock>[];
  readonly options?: SetupRequest['options'];
  /** By default, solo for one and co-op for more. */
  readonly mode?: string;
  readonly crew?: readonly SceneCrew[];
  /** The brood deck; six adults, if absent. */
  readonly brood?: Partial<World['brood']>;
  /** The next cards of each item deck, from the top. */
  readonly decks?: Partial<Record<Colour, readonly ItemId[]>>;
  readonly world?: Partial<Pick<World, 'round' | 'gauge' | 'floods' | 'objectives'>>;
  readonly winchFree?: boolean;
  /** Numbers to play with in place of the scene's own, such as a base rule that the classic tuning lacks. */
  readonly numbers?: Partial<Numbers>;
  /** Starts before the first round, when objectives may be swapped. */
  readonly opening?: boolean;
  /** Changes anything else, such as a rule's state. */
  arrange?(game: Dive): void;
  /** The next dice. When they run out, the seeded stream rolls. */
  readonly rolls?: readonly (AttackFace | number | 'clean' | 'infected')[];
}

const ROLES = ['drone-pilot', 'medic', 'diver', 'welder', 'biologist', 'warden'];
/** The same for any crew, so that a scene does not change with its cast. */
const PRESSURE: Pressure = { fromRound: 3, gauge: 4, noise: 1, adult: 2, breeder: 4, larvae: 4, breeders: 0 };
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Eli'];

// prettier-ignore
const STATION: readonly RoomKind[] = [
  'moon-pool', 'radio-room', 'sonar-shack', 'showers',
  'bunkroom', 'stores', 'dive-locker', 'emergency-room',
  'winch-house', 'pump-room', 'laboratory', 'surgery',
  'spawning-ground', 'armory', 'crafting-room', 'algae-tanks',
];

export function locate({ rooms }: World, place: ScenePlace): RoomId {
  if (typeof place === 'number') return place;
  return ROOM_KINDS.some((kind) => kind === place)
    ? rooms.findIndex(({ kind }) => kind === place)
    : PLACES[place as Named];
}

function furnish(game: Dive, world: World, id: RoomId, wanted: SceneRoom): void {
  const { token, turret, intruders = [], floor = [], kind, ...rest } = wanted;
  const room = must(world.rooms[id]);
  if (kind) [must(world.rooms[locate(world, kind)]).kind, room.kind] = [room.kind, kind];
  Object.assign(room, rest);
  if (turret) room.turret = { status: turret, damage: 0 };
  if (token) {
    room.token = game.content.tokens.findIndex(
      (each) => each.searches === token.searches && each.symbol === token.symbol,
    );
    if (room.token < 0) throw new Error(`There is no ${token.symbol} token of search value ${token.searches}.`);
  }
  room.floor = floor.map((item) => ({ item: newItem(game, item), turn: 0 }));
  for (const each of intruders) {
    world.intruders.push({
      id: world.nextIntruder++,
      kind: each,
      room: id,
      damage: 0,
      retreated: false,
      hatched: false,
    });
  }
}

function arrange(game: Dive, spec: SceneSpec): World {
  const world = { ...dealWorld(game), round: spec.opening ? 0 : 1, ...clone(spec.world) };
  world.passages = passagesWhere(() => true);
  world.brood = { larva: 0, adult: spec.brood ? 0 : 6, breeder: 0, queen: 0, ...spec.brood };
  world.bell.winchFree = spec.winchFree ?? false;
  world.rooms.forEach((room, id) => Object.assign(room, { kind: STATION[id], token: null }));
  for (const name of ['here', 'next', 'far'] as const) furnish(game, world, PLACES[name], spec[name] ?? {});
  world.crew.forEach((crew, seat) => {
    const { name, player, role, at = 'here', hand, items = ['rivet-gun'], ...rest } = spec.crew?.[seat] ?? {};
    Object.assign(crew, rest);
    crew.room = locate(world, at);
    crew.hand = [...(hand ?? Array<CardId>(game.content.numbers.hand).fill('rest'))];
    crew.items = items.map((item) => newItem(game, item, only(seat)));
  });
  for (const [colour, cards] of Object.entries(spec.decks ?? {}))
    world.decks[colour as Colour].draw.push(...cards.toReversed());
  return world;
}

/** A game that starts at a moment, and a set-up for it. It has the classic tuning, so a retuning breaks no test. */
export function stageScene(spec: SceneSpec): { definition: GameDefinition<Brinelock>; setup: Setup<Brinelock> } {
  const { rules = [], crew = [{}], options, mode = crew.length === 1 ? 'solo' : 'co-op' } = spec;
  const added = rules.filter(({ id }) => !brinelockGame.rules.some((known) => known.id === id));
  const arranging = brinelock.frame('scene').step('arrange', (game) => void spec.arrange?.(game));
  const definition: GameDefinition<Brinelock> = {
    ...withRules(brinelockGame, added),
    frames: [...brinelockGame.frames, arranging],
    world: (game) => arrange(game, spec),
    main: () => sequence(arranging({}), { ...rounds({}), step: spec.opening ? 'begin' : 'turn' }),
  };
  const spare = ROLES.filter((role) => !crew.some((each) => each.role === role));
  const seats = crew.map(({ name, player = 'human', role = spare.shift() }, seat) => ({
    name: name ?? NAMES[seat],
    player,
    picks: { role },
  }));
  const request = {
    seed: 'scene',
    mode,
    seats,
    rules: rules.map(({ id }) => id),
    options,
    settings: { tuning: 'classic' },
  };
  const setup = createSetup(definition, request);
  const pressed = {
    numbers: { ...numbersFor(crew.length, PRESSURE), ...spec.numbers },
    intruders: intrudersFor(crew.length, PRESSURE),
  };
  return { definition, setup: { ...setup, content: { ...setup.content, ...pressed } } };
}

/** A moment in a dive that a test can play on from. `me` is the first crew member. */
export class Scene extends Stage<Brinelock> {
  get me(): Crew {
    return this.crew(0);
  }

  get intruders(): readonly Intruder[] {
    return this.world.intruders;
  }

  crew(seat: Seat): Crew {
    return crewOf(this.game, seat);
  }

  id(place: ScenePlace): RoomId {
    return locate(this.world, place);
  }

  room(place: ScenePlace): Room {
    return roomAt(this.game, this.id(place));
  }

  items(seat: Seat = 0): ItemId[] {
    return this.crew(seat).items.map(({ id }) => id);
  }

  floor(place: ScenePlace = 'here'): ItemId[] {
    return this.room(place).floor.map(({ item }) => item.id);
  }

  /** The labels of the rules' markers, as a viewer sees them. */
  markers(viewer: Viewer = 'public'): string[] {
    return this.view(viewer).markers.map(({ label }) => label);
  }

  /** Why the seat whose turn it is cannot take a type of action. */
  whyNot(type: string): string | undefined {
    return this.view(this.decision.seat).decisions[0]?.blocked.find((blocked) => blocked.type === type)?.why;
  }

  /** The odds that a choice shows, by label. */
  risks(pattern: Partial<ChoicePattern>): Record<string, number> {
    return Object.fromEntries((this.preview(pattern).risks ?? []).map(({ label, chance }) => [label, chance]));
  }

  /** Makes a choice, and pays for it with the cards suggested. */
  act(type: string, fields: Readonly<Record<string, unknown>> = {}): this {
    this.choose({ type, ...fields });
    while (this.game.decisions[0]?.kind === 'pay') this.choose({ type: 'pay' });
    return this;
  }

  move(to: ScenePlace): this {
    return this.act('move', { room: this.id(to) });
  }

  moveCarefully(to: ScenePlace): this {
    return this.act('move-carefully', { room: this.id(to) });
  }

  /** Uses an item, on a room if one is named. */
  use(item: ItemId, on?: ScenePlace): this {
    return this.act('use-item', on === undefined ? { item } : { item, room: this.id(on) });
  }

  /** Passes for whoever's turn it is, keeping their cards. */
  pass(): this {
    this.choose({ type: 'pass' });
    return this.game.decisions[0]?.kind === 'discard' ? this.choose({ type: 'keep-hand' }) : this;
  }

  /** Everyone passes, and the tide comes. It stops at any other question. */
  tide(): this {
    const { round } = this.world;
    while (this.world.round === round && ['turn', 'aboard'].includes(this.game.decisions[0]?.kind ?? '')) this.pass();
    return this;
  }
}

/** A moment of Brinelock, with dictated dice, for a test to play. */
export function scene(spec: SceneSpec = {}): Scene {
  const { definition, setup } = stageScene(spec);
  const dive = new Scene(definition, setup);
  for (const seat of dive.game.seats) dive.order(seat, turnQuestion);
  return dive.roll(...(spec.rolls ?? []));
}
