import {
  CELL,
  ControlPoint,
  Emblem,
  FighterArt,
  Flag,
  FlagBase,
  PALETTE,
  sideColour,
} from '../../art/slagpit/index.ts';
import { TEAMS } from '../../games/slagpit/arena/index.ts';
import { msg } from '../../kernel/index.ts';
import { FAINT } from '../layout/pen.ts';
import { drawLines, heightOf, nameLines } from '../layout/prose.ts';
import { copies } from '../layout/sheets.ts';
import type { Group, Piece } from '../layout/sheets.ts';
import type { PrintRequest } from '../request.ts';
import { edgeGroup, FLOOR_GROUND, squareGroup, tileGroup } from './arena-pieces.tsx';
import { cardGroup, SLAGPIT_LOOK } from './card.ts';
import { piecesOf } from './part.ts';

const CONTROL_POINTS = 5;

export function arenaPieces(request: PrintRequest): Group[] {
  const { groups, cards } = piecesOf('slagpit', request);
  return [...groups, ...commonGroups(request), cardGroup(SLAGPIT_LOOK, cards)];
}

/** What a table needs whichever rules are on. */
function commonGroups({ square, names }: PrintRequest): Group[] {
  const markers = TEAMS.flatMap((team) =>
    copies(
      CONTROL_POINTS,
      <g>
        <circle cx={32} cy={32} r={27} fill={sideColour(team)} />
        <Emblem team={team} radius={14} fill={PALETTE.soot} />
      </g>,
    ),
  );
  const flags = [0, 1].flatMap((team) => [<FlagBase team={team} />, <Flag team={team} />]);
  const counter = { width: square, height: square, ground: FLOOR_GROUND };
  const fighters = names.map((name, seat): Piece => ({
    front(pen) {
      const lines = nameLines(pen, name, square * 0.88, { size: square * 0.15, face: 'title', align: 'centre' });
      const top = square * 0.93 - heightOf(lines);
      const figure = top - square * 0.03;
      pen.art(<FighterArt seat={seat} />, (square - figure) / 2, square * 0.03, figure / CELL);
      drawLines(pen, lines, square / 2, top);
    },
  }));
  const blank: Piece = {
    front: (pen) => pen.box({ x: 1.5, y: 1.5, width: square - 3, height: square - 3 }, { stroke: FAINT }, 2),
  };
  return [
    tileGroup(msg('Acid and lava'), square, [
      ...copies(4, { kind: 'acid' } as const),
      ...copies(3, { kind: 'lava' } as const),
    ]),
    edgeGroup(msg('Walls, doors and one-way doors'), square, [
      ...copies(6, { kind: 'wall' } as const),
      ...copies(4, { kind: 'door' } as const),
      ...copies(4, { kind: 'door', oneWay: 'north' } as const),
    ]),
    squareGroup(msg('Control points, flag bases and flags'), square, [
      ...copies(CONTROL_POINTS, <ControlPoint />),
      ...flags,
    ]),
    squareGroup(msg('Team markers'), square * 0.7, markers),
    {
      ...counter,
      title: names.length > 0 ? msg('Fighters and blank counters') : msg('Blank counters'),
      pieces: [...fighters, ...copies(7, blank)],
    },
  ];
}
