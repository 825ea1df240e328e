import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ALL_EDGES, ALL_TILES, AUTOMATIC_KINDS, MOUNT_KINDS, withFeatures } from '../../games/slagpit/arena/index.ts';
import { ARENAS } from '../../games/slagpit/arenas/index.ts';
import { GEAR, keyCards, WEAPONS } from '../../games/slagpit/content/cards.ts';
import { FRAMES } from '../../games/slagpit/content/frames.ts';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { equal } from '../../kernel/index.ts';
import { ArenaArt, cardIcon, EdgeArt, FighterArt, TileArt } from './index.ts';

const arts = Object.values(import.meta.glob('../../games/slagpit/rules/*/art.tsx', { eager: true }));

// A rule draws its own tiles and edges, so only those that some rule brings to life have a look.
const alive = withFeatures(
  { ...Object.values(ARENAS)[0], squares: ALL_TILES, edges: ALL_EDGES },
  slagpitGame.rules.flatMap(({ features }) => features),
);
const tiles = ALL_TILES.filter((tile, index) => equal(tile, alive.squares[index]));
const edges = ALL_EDGES.filter((edge, index) => equal(edge, alive.edges[index]));

const markup = (piece: ReactElement) => renderToStaticMarkup(<svg>{piece}</svg>);
const withoutColour = (piece: ReactElement) => markup(piece).replace(/#[\da-f]{6}/g, '');

test.each(
  Object.entries({
    tiles: tiles.filter(({ kind }) => kind !== 'rock').map((tile) => <TileArt tile={tile} />),
    edges: edges
      .filter((edge) => !('oneWay' in edge && /east|west/.test(edge.oneWay!)))
      .map((edge) => <EdgeArt edge={edge} />),
    guns: arts.flatMap(({ MountArt, AutomaticArt }) => [
      ...(MountArt ? MOUNT_KINDS : []).map((kind) => <MountArt kind={kind} />),
      ...(AutomaticArt ? AUTOMATIC_KINDS : []).map((kind) => <AutomaticArt kind={kind} />),
    ]),
    fighters: [null, ...Object.keys(FRAMES)].flatMap((frame) =>
      [0, 1, 2, 3].map((team) => <FighterArt frame={frame} seat={0} team={team} />),
    ),
  }),
)('no two %s differ only in colour', (_kind, pieces) => {
  expect(new Set(pieces.map(withoutColour)).size).toBe(pieces.length);
});

test('every card has an icon of its own', () => {
  const cards = Object.entries({ ...WEAPONS, ...GEAR, ...keyCards([0]) });
  const names = new Set(cards.map(([, { name }]) => name));
  const icons = new Set(cards.map(([id]) => cardIcon(id)));
  expect(icons.size).toBe(names.size);
  expect(icons).not.toContain(cardIcon('a plug-in’s card'));
});

test.each(Object.values(ARENAS))('$name uses nothing on paper that a PDF would lose', (arena) => {
  expect(markup(<ArenaArt arena={arena} surface="paper" coordinates />)).not.toMatch(
    /var\(|filter|url\(|class=|style=/,
  );
});
