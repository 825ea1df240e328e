import type { ReactElement } from 'react';
import type { Direction, MountKind } from '../../arena/index.ts';
import { centreOf, HALF, onSquare } from '../../../../art/slagpit/geometry.ts';
import { Gun } from '../../../../art/slagpit/gun.tsx';
import * as icons from '../../../../art/slagpit/icons.generated.ts';
import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { molten, soot } = PALETTE;

const MOUNTS: Readonly<Record<MountKind, { icon: string; arcs: number }>> = {
  catapult: { icon: icons.catapult, arcs: 1 },
  'hydra-cannon': { icon: icons.hydraShot, arcs: 1 },
  'defence-turret': { icon: icons.turret, arcs: 4 },
  'electrostatic-cannon': { icon: icons.teslaTurret, arcs: 1 },
  'heavy-machine-gun': { icon: icons.chaingun, arcs: 1 },
  'beam-laser': { icon: icons.laserTurret, arcs: 1 },
  mortar: { icon: icons.mortar, arcs: 4 },
  'multi-cannon': { icon: icons.missilePod, arcs: 2 },
};

export const mountIcon = (kind: MountKind): string => MOUNTS[kind].icon;

export function MountArt({ kind, facing = 'north' }: { kind: MountKind; facing?: Direction }): ReactElement {
  return <Gun {...MOUNTS[kind]} direction={facing} colour={molten} />;
}

/** The mark on a mount's firing square. */
export function Bullseye(): ReactElement {
  return (
    <g fill="none" stroke={molten} strokeWidth={3}>
      <circle cx={HALF} cy={HALF} r={18} fill={soot} fillOpacity={0.6} />
      <circle cx={HALF} cy={HALF} r={9.5} />
      <circle cx={HALF} cy={HALF} r={1.5} />
    </g>
  );
}

export default {
  pieces: (arena) => (
    <>
      {arena.mounts.map(({ kind, body, firing, facing }) => {
        const [from, to] = [centreOf(arena, firing), centreOf(arena, body)];
        const cable = `M${(2 * from.x + to.x) / 3} ${(2 * from.y + to.y) / 3}L${to.x} ${to.y}`;
        return (
          <g key={body}>
            <path d={cable} stroke={molten} strokeWidth={5} />
            <g transform={onSquare(arena, firing)}>
              <Bullseye />
            </g>
            <g transform={onSquare(arena, body)}>
              <MountArt kind={kind} facing={facing} />
            </g>
          </g>
        );
      })}
    </>
  ),
} satisfies RuleArt;
