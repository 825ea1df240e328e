import type { ReactNode } from 'react';
import { DieFace, Emblem, onSquare, sideColour } from '../../../../art/slagpit/index.ts';
import type { Square, Team } from '../../arena/index.ts';
import type { LayerProps, RuleScreen } from '../../../../web/games/slagpit/arena/rule-screen.ts';

/** Each marked control point shows its team and its die. */
function EnhancedDomination({ world: { arena }, state }: LayerProps): ReactNode {
  const { points } = state as { points: readonly { square: Square; team: Team | null; die: number }[] };
  return points.map(
    ({ square, team, die }) =>
      team !== null && (
        <g key={square} transform={onSquare(arena, square)}>
          <path d="M21 4h22l17 17v22L43 60H21L4 43V21z" fill="#1d1a18" stroke={sideColour(team)} strokeWidth={5} />
          <Emblem team={team} radius={12} />
          <g transform="translate(46 -16) scale(0.5)">
            <DieFace face={die} colour={sideColour(team)} />
          </g>
        </g>
      ),
  );
}

export default { Layer: EnhancedDomination } satisfies RuleScreen;
