// A plain guess at what a rule's effects are worth to a seat. It colours previews, and bots act on it.
import { sum, type Seat } from '../../../kernel/index.ts';
import { termsIn, type DataRule, type Outlook } from '../../../workshop/index.ts';
import { isFatal } from '../base/harm.ts';
import { WOUND } from '../base/hint.ts';
import type { Dive } from '../base/kit.ts';
import { isUnseen } from '../base/scouting.ts';
import { crewIn, crewOf, findIntruder, inCombat, intrudersIn, isFaceUp, roomAt } from '../base/station.ts';
import type { Crew, Room } from '../base/world.ts';
import { SHARED_MODES } from '../content/modes.ts';
import { wantedBy } from './goals.ts';

/** Those of an effect's blanks that can be worked out. */
interface Values {
  readonly who?: Seat | readonly Seat[];
  readonly of?: readonly number[];
  readonly where?: readonly number[];
  readonly which?: readonly number[];
  readonly amount?: number;
  readonly how?: 'raise' | 'lower';
  readonly counter?: string;
  readonly mark?: string;
  readonly status?: string;
  /** The faces of a roll, with commas between. */
  readonly shown?: string;
}
type Worth = (game: Dive, seat: Seat, values: Values) => number;

const CARD = 10;
const DEATH = 300;
/** A step towards an objective. */
const PROGRESS = 40;

const careFor = (game: Dive, seat: Seat, other: Seat): number =>
  Number(other === seat || SHARED_MODES.includes(game.mode));
const upOrDown = ({ how, amount = 1 }: Values): number => (how === 'lower' ? -amount : amount);

const toCrew =
  (worth: (crew: Crew, values: Values, game: Dive, seat: Seat) => number): Worth =>
  (game, seat, values) =>
    sum(
      [values.who ?? []]
        .flat()
        .map((each) => careFor(game, seat, each) * worth(crewOf(game, each), values, game, each)),
    );

/** What happens in a room matters most to those who are in it. */
const toRooms =
  (worth: (room: Room, values: Values) => number): Worth =>
  (game, seat, values) =>
    sum(
      (values.where ?? []).map(
        (room) => worth(roomAt(game, room), values) * (crewOf(game, seat).room === room ? 1 : 0.5),
      ),
    );

const wounding = toCrew((_crew, { amount = 1 }, game, seat) =>
  isFatal(game, seat, amount) ? -DEATH : -WOUND * amount,
);

const toIntruders =
  (worth: (left: number, values: Values) => number): Worth =>
  (game, _seat, values) =>
    sum(
      (values.which ?? []).map((id) => {
        const intruder = findIntruder(game, id);
        if (!intruder) return 0;
        const left = game.content.intruders[intruder.kind].toKill - intruder.damage;
        return worth(left, values) * (crewIn(game, intruder.room).length > 0 ? 1 : 0.5);
      }),
    );

const damaging = toIntruders((left, { amount = 1 }) => (amount >= left ? 30 + 5 * left : 14 * amount));

const blasting: Worth = (game, seat, { where = [], amount }) =>
  sum(
    where.map((room) => {
      const [who, which] = [crewIn(game, room), intrudersIn(game, room).map(({ id }) => id)];
      return 2 * wounding(game, seat, { who, amount }) + damaging(game, seat, { which, amount });
    }),
  );

/** A count that no objective wants is taken for something to be spent. */
const counting: Worth = (game, seat, values) =>
  upOrDown(values) * (wantedBy(game, seat).has(values.counter ?? '') ? PROGRESS : 4);

/** Whether a rule stops anything from happening on account of a status. */
function isShelter(game: Dive, status: string | undefined): boolean {
  const clauses = game.edition.definition.rules.flatMap(({ data }) => (data as DataRule | undefined)?.clauses ?? []);
  return clauses.some(
    (clause) => clause.word === 'instead' && termsIn(clause.if).some((each) => each.status === status),
  );
}

const WORTHS: Readonly<Record<string, Worth>> = {
  wound: wounding,
  heal: toCrew(({ wounds }, { amount = 1 }) => WOUND * Math.min(wounds, amount)),
  lose: toCrew(() => -DEATH),
  slime: toCrew(({ slimed }) => (slimed ? 0 : -20)),
  wash: toCrew(({ slimed }) => (slimed ? 26 : 0)),
  contaminate: toCrew(() => -CARD),
  infest: toCrew(() => -100),
  cure: toCrew(({ larva }) => (larva > 0 ? 150 : 0)),
  draw: toCrew(({ deck }, { amount = 1 }) => CARD * Math.min(amount, deck.draw.length + deck.discards.length)),
  'discard-cards': toCrew(({ hand }, { amount = 1 }) => -CARD * Math.min(amount, hand.length)),
  'make-pass': toCrew(({ hand }) => -CARD * hand.length),
  'roll-noise': toCrew(() => -15),
  search: toCrew(({ room }, _values, game) => (roomAt(game, room).searches > 0 ? 20 : 0)),
  scout: toCrew((_crew, { amount = 1 }, game, seat) => {
    return 9 * Math.min(amount, game.world.rooms.filter((_room, id) => isUnseen(game, seat, id)).length);
  }),
  give: toCrew(() => 17),
  'draw-item': toCrew(() => 17),
  discard: toCrew(() => -12),
  'change-ammo': toCrew(({ items }, values) =>
    values.how === 'lower' || items.some(({ ammo }) => ammo < 2) ? 5 * upOrDown(values) : 0,
  ),
  'roll-again': (_game, _seat, { shown = '' }) => (shown === 'miss' ? 20 : /hit|double/.test(shown) ? -10 : 0),

  blast: blasting,
  'start-fire': toRooms(({ fire }) => (fire ? 0 : -WOUND)),
  'put-out-fire': toRooms(({ fire }) => (fire ? 20 : 0)),
  'add-noise': toRooms((_room, { amount = 1 }) => -4 * amount),
  'clear-noise': toRooms(({ noise }) => 4 * noise),
  break: toRooms(({ malfunction }) => (malfunction ? 0 : -15)),
  repair: toRooms(({ malfunction }) => (malfunction ? 25 : 0)),
  restock: toRooms((_room, { amount = 1 }) => 8 * amount),
  'turn-up': toRooms((room) => (isFaceUp(room) ? 0 : 30)),
  spawn: toRooms(() => -40),

  damage: damaging,
  remove: toIntruders((left) => 30 + 5 * left),
  retreat: toIntruders(() => 22),
  provoke: toIntruders(() => -20),

  'change-water': ({ world }, _seat, values) => -20 * Math.max(-world.gauge, upOrDown(values)),
  flood: () => -100,
  'free-winch': ({ world }) => (world.bell.winchFree ? 0 : 100),
  win: toCrew(() => DEATH),
  'all-lose': () => -DEATH,

  'change-player-count': (game, seat, values) => (values.of?.includes(seat) ? counting(game, seat, values) : 0),
  'change-place-count': counting,
  'change-game-count': counting,
  'put-mark': (game, seat, { mark = '' }) => (wantedBy(game, seat).has(mark) ? PROGRESS : 0),
  'put-status': toCrew((_crew, { status }, game, seat) => (inCombat(game, seat) && isShelter(game, status) ? 18 : 0)),
};

/** In the unit of hints, if it happens. What it cannot judge is worth nothing. */
export function worthOf(game: Dive, seat: Seat, { word, values = {} }: Outlook): number {
  return WORTHS[word]?.(game, seat, values) ?? 0;
}

export const expectedWorth = (game: Dive, seat: Seat, outlooks: readonly Outlook[]): number =>
  sum(outlooks.map((outlook) => outlook.chance * worthOf(game, seat, outlook)));
