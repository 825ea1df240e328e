import { CELL, TileArt } from '../../../../art/slagpit/index.ts';
import { TEAMS, type Tile } from '../../arena/index.ts';
import { msg, type Text } from '../../../../kernel/index.ts';
import { FLOOR_GROUND } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';
import type { Piece } from '../../../../print/layout/sheets.ts';

export default {
  groups(_rule, { square }) {
    const labelled = (tile: Tile, label: Text): Piece => ({
      front(pen) {
        pen.art(<TileArt tile={tile} />, square * 0.11, square * 0.03, (square * 0.78) / CELL);
        pen.text(label, square / 2, square * 0.95, {
          face: 'title',
          align: 'centre',
          size: square * 0.15,
          fit: square * 0.9,
        });
      },
    });
    const pieces = [undefined, undefined, undefined, ...TEAMS].flatMap((team, index) => [
      labelled({ kind: 'entrance', number: index + 1, team }, msg('Entrance')),
      labelled({ kind: 'exit', number: index + 1 }, msg('Exit')),
    ]);
    const title = msg('One-way teleporters: entrances and exits');
    return [{ title, width: square, height: square, ground: FLOOR_GROUND, pieces }];
  },
} satisfies KitPart;
