import type { Content, IntruderCard, Numbers } from './schema.ts';

export function numbersFor(crew: number): Numbers {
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
    noise: 1,
    crewLoudness: 2,
    larvaTides: 5,
    extraPassages: 5,
    water: { fromRound: 3, gauge: 4, rise: { graze: 1, hit: 2, double: 3 } },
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

export const INTRUDERS: Content['intruders'] = {
  larva: { title: 'Larva', toKill: 1, attack: { graze: burrows, hit: burrows, double: burrows }, cards: 4, floods: [] },
  adult: { title: 'Adult', toKill: 2, attack: mauling(0), cards: 6, floods: [] },
  breeder: { title: 'Breeder', toKill: 4, attack: mauling(1), cards: 0, floods: [1, 2, 3] },
  queen: { title: 'Queen', toKill: 8, attack: mauling(1), sweeps: true, cards: 0, floods: [2] },
};
