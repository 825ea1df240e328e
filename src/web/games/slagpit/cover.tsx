import type { ReactElement } from 'react';
import { ArenaArt, FighterArt, PALETTE } from '../../../art/slagpit/index.ts';
import type { Arena, Edge, Tile } from '../../../games/slagpit/arena/index.ts';
import { edgeIndex, emptyArena, FLOOR } from '../../../games/slagpit/arena/grid.ts';

const TILES: Readonly<Record<string, Tile>> = {
  '=': { kind: 'channel' },
  '>': { kind: 'belt', direction: 'east' },
  X: { kind: 'pit' },
  B: { kind: 'barrel' },
  C: { kind: 'crate' },
  L: { kind: 'lever' },
};

const bare = emptyArena({ width: 8, height: 4 });
const EDGES = new Map<number, Edge>([
  [edgeIndex(bare, 8, 'north'), { kind: 'wall' }],
  [edgeIndex(bare, 9, 'north'), { kind: 'door' }],
  [edgeIndex(bare, 1, 'east'), { kind: 'window' }],
]);
const CORNER: Arena = {
  ...bare,
  squares: [...('C..=..L.' + '...=...B' + '...=....' + '>>X=..C.')].map((symbol) => TILES[symbol] ?? FLOOR),
  edges: bare.edges.map((_, index) => EDGES.get(index) ?? null),
};

/** A duel across the pour, for the front page. */
export function Cover(): ReactElement {
  return (
    <svg viewBox="0 0 512 256" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <ArenaArt arena={CORNER} pour="pouring" />
      <path d="M150 160L350 118" stroke={PALETTE.soot} strokeWidth={10} opacity={0.5} />
      <path d="M150 160L350 118" stroke={PALETTE.white} strokeWidth={5} strokeDasharray="46 14" strokeLinecap="round" />
      <path
        d="M345 119l-20-30 26 14 4-30 12 28 26-16-14 28 30 10-30 8 12 28-26-18-10 28-4-30-28 10z"
        fill={PALETTE.hazard}
      />
      <g transform="translate(50 84) scale(1.7)">
        <FighterArt frame="puddler" seat={0} />
      </g>
      <g transform="translate(352 56) rotate(14) scale(1.6)">
        <FighterArt frame="stoker" seat={1} />
      </g>
    </svg>
  );
}
