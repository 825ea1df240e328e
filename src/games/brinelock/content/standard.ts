// Where the standard tuning differs from the classic: a fiercer brood, slower water, and a locker at each terminal.
import { must } from '../../../kernel/index.ts';
import { intrudersFor, numbersFor, type Pressure } from './numbers.ts';
import { sharedObjectives } from './objectives.ts';
import type { Content, IntruderCard, Numbers, RoomCard, RoomKind, Token } from './schema.ts';
import { ROOM_CARDS, tokens } from './station.ts';

const PRESSURES: readonly (Pressure & Pick<Numbers['water'], 'drives'>)[] = [
  { fromRound: 1, gauge: 5, drives: 2, noise: 2, adult: 3, breeder: 4, larvae: 3, breeders: 0 },
  { fromRound: 1, gauge: 3, drives: 2, noise: 2, adult: 2, breeder: 4, larvae: 3, breeders: 1 },
  { fromRound: 1, gauge: 3, drives: 3, noise: 2, adult: 3, breeder: 5, larvae: 4, breeders: 1 },
  { fromRound: 1, gauge: 3, drives: 3, noise: 2, adult: 4, breeder: 7, larvae: 5, breeders: 1 },
  { fromRound: 3, gauge: 2, drives: 4, noise: 2, adult: 4, breeder: 9, larvae: 8, breeders: 1 },
];

const pressureOn = (crew: number): (typeof PRESSURES)[number] => must(PRESSURES[crew - 1], 'a crew of 1 to 5');

export function standardNumbers(crew: number): Numbers {
  const pressure = pressureOn(crew);
  const numbers = numbersFor(crew, pressure);
  return {
    ...numbers,
    hand: crew === 1 ? 6 : numbers.hand,
    lunges: 1,
    water: { ...numbers.water, drives: pressure.drives },
  };
}

const CULLS = [6, 7, 9, 11, 13];

export const standardObjectives = (crew: number): Content['objectives'] =>
  sharedObjectives(crew, { cull: CULLS[crew - 1], trophies: crew > 3 ? 2 : 1 });

const BURROWING: IntruderCard['attack'] = {
  graze: { contamination: true },
  hit: { burrows: true },
  double: { burrows: true },
};

function mauling(extra: number): IntruderCard['attack'] {
  return {
    graze: { wounds: 1 + extra },
    hit: { wounds: 1 + extra, slime: true },
    double: { wounds: 2 + extra, contamination: true },
  };
}

export function standardIntruders(crew: number): Content['intruders'] {
  const { larva, adult, breeder, queen } = intrudersFor(crew, pressureOn(crew));
  return {
    larva: { ...larva, attack: BURROWING },
    adult: { ...adult, attack: mauling(0) },
    breeder: { ...breeder, attack: mauling(1) },
    queen: { ...queen, attack: mauling(1) },
  };
}

const withLocker = (kind: RoomKind, locker: string): Record<string, RoomCard> => ({
  [kind]: { ...ROOM_CARDS[kind], locker },
});

export const STANDARD_ROOMS: Content['rooms'] = {
  ...ROOM_CARDS,
  ...withLocker('winch-house', 'depth-charge'),
  ...withLocker('pump-room', 'hull-patch'),
  ...withLocker('sonar-shack', 'decoy'),
  ...withLocker('radio-room', 'rebreather'),
  ...withLocker('laboratory', 'serum'),
};

export const STANDARD_TOKENS: readonly Token[] = [
  ...tokens(1, 'malfunction', 'malfunction', 'fire'),
  ...tokens(2, 'slime', 'fire', 'noise', 'turret', 'turret'),
  ...tokens(3, 'malfunction', 'turret'),
  ...tokens(4, 'turret', 'slime', 'none', 'none'),
];
