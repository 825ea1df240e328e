import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../../../art/icon.tsx';
import { CELL, onSquare, PALETTE, Patch, pictureOf, sideColour, Stencil } from '../../../../art/slagpit/index.ts';
import { TEAM_COLOURS, type Square } from '../../../../games/slagpit/arena/index.ts';
import { RULE_SCREENS } from '../rule-screens.ts';
import type { SlagpitView } from '../types.ts';
import { isBare } from './heap.ts';

type Marker = SlagpitView['markers'][number];

function colourOf(name: string = PALETTE.bone): string {
  const team = TEAM_COLOURS.findIndex((colour) => colour === name);
  return team < 0 ? name : sideColour(team);
}

/** What house rules put on the floor: their marks, and the drawings of those that have one. */
export function RuleLayers({ view, square }: { view: SlagpitView; square: Square | undefined }): ReactNode {
  const marks = new Map<string, Marker & { squares: Square[] }>();
  for (const marker of view.markers.filter(({ fills }) => fills)) {
    const key = `${marker.rule} ${marker.label}`;
    if (!marks.get(key)?.squares.push(marker.place)) marks.set(key, { ...marker, squares: [marker.place] });
  }
  return (
    <>
      {[...marks].map(([key, { squares, colour, icon, glyph, label }], index, all) => (
        <g key={key} data-marker={label}>
          <Patch
            arena={view.world.arena}
            squares={squares}
            colour={colourOf(colour)}
            icon={pictureOf(icon)}
            letters={glyph}
            isTaken={(each) =>
              !isBare(view.world.arena, each) || all.slice(0, index).some(([, other]) => other.squares.includes(each))
            }
          />
        </g>
      ))}
      {Object.entries(view.rules).map(([id, { state }]) => {
        const Layer = RULE_SCREENS.get(id)?.Layer;
        return Layer && <Layer key={id} {...{ state, square }} world={view.world} />;
      })}
    </>
  );
}

/** The markers of every other rule, a plug-in's included. They run down the right side of a square, and then the left. */
export function Markers({ view }: { view: SlagpitView }): ReactElement {
  const markers = view.markers.filter(({ rule, fills }) => !fills && !RULE_SCREENS.has(rule));
  const counts = new Map<Square, number>();
  return (
    <>
      {markers.map((marker, index) => {
        const before = counts.get(marker.place) ?? 0;
        counts.set(marker.place, before + 1);
        const [x, y] = [before % 6 < 3 ? CELL - 5 : 5, 6 + (before % 3) * 21];
        return (
          <g
            key={index}
            transform={`${onSquare(view.world.arena, marker.place)} translate(${x} ${y}) scale(0.82)`}
            data-marker={marker.label}
          >
            <Badge {...marker} />
          </g>
        );
      })}
    </>
  );
}

/** A picture stands in for a letter, and goes beside a number. */
function Badge({ glyph, icon, colour }: Marker): ReactElement {
  const picture = pictureOf(icon);
  const text = picture && !/^\d/.test(glyph) ? '' : glyph;
  const [pictureWidth, textWidth] = [picture ? 17 : 0, text.length * 9];
  const width = Math.max(25, pictureWidth + textWidth + 10);
  const left = -(pictureWidth + textWidth) / 2;
  return (
    <>
      <rect
        x={-width / 2}
        y={-12.5}
        width={width}
        height={25}
        rx={12.5}
        fill={PALETTE.soot}
        stroke={colourOf(colour)}
        strokeWidth={2.5}
      />
      {picture && <Icon path={picture} x={left} y={-8} size={16} fill={colourOf(colour)} />}
      <Stencil x={left + pictureWidth + textWidth / 2} y={0} size={19} fill={PALETTE.bone}>
        {text}
      </Stencil>
    </>
  );
}
