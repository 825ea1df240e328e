import type { ReactElement, ReactNode } from 'react';
import { onSquare, PALETTE, sideColour, Stencil } from '../../../../art/slagpit/index.ts';
import { TEAM_COLOURS, type Square } from '../../../../games/slagpit/arena/index.ts';
import { RULE_SCREENS } from '../rule-screens.ts';
import type { SlagpitView } from '../types.ts';

function colourOf(name: string = PALETTE.bone): string {
  const team = TEAM_COLOURS.findIndex((colour) => colour === name);
  return team < 0 ? name : sideColour(team);
}

/** What the house rules that have a drawing of their own put on the floor. */
export function RuleLayers({ view, square }: { view: SlagpitView; square: Square | undefined }): ReactNode {
  return Object.entries(view.rules).map(([id, { state }]) => {
    const Layer = RULE_SCREENS.get(id)?.Layer;
    return Layer && <Layer key={id} {...{ state, square }} world={view.world} />;
  });
}

/** The markers of every other rule, a plug-in's included. */
export function Markers({ view }: { view: SlagpitView }): ReactElement {
  const markers = view.markers.filter(({ rule }) => !RULE_SCREENS.has(rule));
  return (
    <>
      {markers.map(({ place, glyph, colour, label }, index) => {
        const beneath = markers.slice(0, index).filter((other) => other.place === place).length;
        return (
          <g
            key={index}
            transform={`${onSquare(view.world.arena, place)} translate(${56 - beneath * 26} 8)`}
            data-marker={label}
          >
            <circle r={14} fill={PALETTE.soot} stroke={colourOf(colour)} strokeWidth={3} />
            <Stencil x={0} y={0} size={glyph.length > 2 ? 13 : 19} fill={PALETTE.bone}>
              {glyph}
            </Stencil>
          </g>
        );
      })}
    </>
  );
}
