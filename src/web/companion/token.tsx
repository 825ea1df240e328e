import type { ReactElement } from 'react';
import { icons } from '../../art/brinelock/index.ts';
import { Icon, InlineIcon } from '../../art/icon.tsx';
import { DieFace, Emblem, PALETTE, sideColour, Stencil } from '../../art/slagpit/index.ts';
import type { Token } from '../../companion/index.ts';
import { Icon as LineIcon, type IconName } from '../ui/index.ts';

const PICTURES: Readonly<Record<string, string>> = {
  hacking: icons.laptop,
  traps: icons.mantrap,
  turrets: icons.sentryGun,
  slime: icons.drippingGoo,
  items: icons.cardboardBox,
  skulls: icons.skullCrack,
  part: icons.cog,
  gun: icons.minigun,
  stash: icons.lockedChest,
  corpse: icons.carrion,
};

const LINES: Readonly<Record<string, IconName>> = {
  score: 'trophy',
  referees: 'dice',
  terrain: 'map',
  guns: 'warning',
};

const TINTS: Readonly<Record<string, string>> = {
  green: 'var(--good)',
  yellow: 'var(--warn)',
  red: 'var(--bad)',
  off: 'var(--line-strong)',
};

export function PageIcon({ page }: { page: string }): ReactElement {
  const path = PICTURES[page];
  return path ? <InlineIcon path={path} /> : <LineIcon name={LINES[page] ?? 'book'} />;
}

function drawing({ picture, text, tint, team, face }: Token): ReactElement {
  if (face !== undefined) return <DieFace face={face} colour={team === undefined ? PALETTE.iron : sideColour(team)} />;
  if (team !== undefined) return <Emblem team={team} radius={22} />;
  const colour = TINTS[tint ?? ''] ?? 'var(--accent)';
  return (
    <>
      <circle cx={32} cy={32} r={29} fill="var(--bg)" stroke={colour} strokeWidth={4} />
      {text && (
        <Stencil size={38} fill={colour}>
          {text}
        </Stencil>
      )}
      {picture && <Icon path={PICTURES[picture] ?? ''} x={13} y={13} size={38} fill={colour} />}
    </>
  );
}

/** It is decoration: the row's words say all that it shows. */
export function TokenPicture({ token }: { token: Token }): ReactElement {
  return (
    <svg viewBox="0 0 64 64" width={44} height={44} aria-hidden>
      {drawing(token)}
    </svg>
  );
}
