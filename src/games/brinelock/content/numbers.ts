import { must } from '../../../kernel/index.ts';
import type { Content, IntruderCard, Numbers } from './schema.ts';

/** How hard the station presses a crew. More hands get more done in a round, so they face faster water and a tougher brood. */
export interface Pressure {
  /** The first round in which the water rises, and the reading at which a level floods. */
  readonly fromRound: number;
  readonly gauge: number;
  readonly noise: number;
  /** The damage that kills each. */
  readonly adult: number;
  readonly breeder: number;
  /** The cards of each in the brood deck at the start. */
  readonly larvae: number;
  readonly breeders: number;
}

const PRESSURES: readonly Pressure[] = [
  { fromRound: 1, gauge: 4, noise: 2, adult: 2, breeder: 4, larvae: 3, breeders: 0 },
  { fromRound: 2, gauge: 2, noise: 2, adult: 2, breeder: 4, larvae: 2, breeders: 1 },
  { fromRound: 2, gauge: 2, noise: 2, adult: 3, breeder: 5, larvae: 4, breeders: 1 },
  { fromRound: 1, gauge: 2, noise: 2, adult: 3, breeder: 7, larvae: 5, breeders: 1 },
  { fromRound: 1, gauge: 2, noise: 2, adult: 4, breeder: 9, larvae: 8, breeders: 1 },
];

const pressureOn = (crew: number): Pressure => must(PRESSURES[crew - 1], 'a crew of 1 to 5');

export function numbersFor(crew: number, { fromRound, gauge, noise }: Pressure = pressureOn(crew)): Numbers {
  return {
    hand: 5,
    woundsPerCard: 3,
    fatalWound: 8,
    heavyItems: 2,
    roomAction: 2,
    search: [
      { look: 2, keep: 1 },
      { look: 2, keep: 1 },
      { look: 3, keep: 1 },
      { look: 3, keep: 2 },
    ],
    noise,
    lunges: 0,
    crewLoudness: 2,
    larvaTides: 5,
    extraPassages: 5,
    water: { fromRound, gauge, rise: { graze: 1, hit: 2, double: 3 }, drives: 0 },
    lastRound: 20,
    bell: { seats: Math.ceil(crew / 2), away: 2 },
  };
}

const burrows = { burrows: true };

function mauling(extra: number): IntruderCard['attack'] {
  return {
    graze: { wounds: extra, contamination: true },
    hit: { wounds: 1 + extra, slime: true },
    double: { wounds: 2 + extra },
  };
}

export function intrudersFor(
  crew: number,
  { adult, breeder, larvae, breeders }: Pressure = pressureOn(crew),
): Content['intruders'] {
  const attack = { graze: burrows, hit: burrows, double: burrows };
  return {
    larva: { title: 'Larva', toKill: 1, attack, cards: larvae, floods: [] },
    adult: { title: 'Adult', toKill: adult, attack: mauling(0), cards: 6, floods: [] },
    breeder: { title: 'Breeder', toKill: breeder, attack: mauling(1), cards: breeders, floods: [1, 2, 3] },
    queen: { title: 'Queen', toKill: breeder + 4, attack: mauling(1), sweeps: true, cards: 0, floods: [2] },
  };
}
