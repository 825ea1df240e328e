import type { ReactElement } from 'react';
import type { AutomaticKind, Direction } from '../../arena/index.ts';
import { onSquare } from '../../../../art/slagpit/geometry.ts';
import { Gun } from '../../../../art/slagpit/gun.tsx';
import { autogun, flame, leeEnfield } from '../../../../art/slagpit/icons.generated.ts';
import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const ICONS: Readonly<Record<AutomaticKind, string>> = { sentry: autogun, flamer: flame, marksman: leeEnfield };

export function AutomaticArt({ kind, facing = 'north' }: { kind: AutomaticKind; facing?: Direction }): ReactElement {
  return (
    <g>
      <Gun icon={ICONS[kind]} direction={facing} arcs={1} colour={PALETTE.laser} />
      <path d="M3 14V3h11M50 3h11v11M61 50v11H50M14 61H3V50" fill="none" stroke={PALETTE.laser} strokeWidth={2.5} />
    </g>
  );
}

export default {
  pieces: (arena) => (
    <>
      {arena.automaticWeapons.map(({ kind, body, facing }) => (
        <g key={body} transform={onSquare(arena, body)}>
          <AutomaticArt kind={kind} facing={facing} />
        </g>
      ))}
    </>
  ),
} satisfies RuleArt;
