import type { ReactElement } from 'react';
import { DieFace } from '../../art/slagpit/dice.tsx';
import type { Face } from '../../kernel/index.ts';

const burst = (x: number, y: number, size: number): string =>
  Array.from({ length: 16 }, (_, point) => {
    const [angle, reach] = [(point * Math.PI) / 8, point % 2 === 0 ? size : size * 0.48];
    return `${point === 0 ? 'M' : 'L'}${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  }).join('') + 'z';

const CLAW_MARKS = 'M27 13q-3 18-14 32 13-9 14-32zM41 12q-2 23-17 40 17-12 17-40zM52 20q-2 18-14 31 14-8 14-31z';

const ATTACK_MARKS: Readonly<Record<string, string>> = {
  graze: CLAW_MARKS,
  hit: burst(32, 31, 19),
  double: burst(22, 22, 13) + burst(42, 40, 13),
};

/** A face of either die. It is decoration: words beside it say which. */
export function FacePicture({ face, size }: { face: Face; size: number }): ReactElement {
  return (
    <svg viewBox="0 0 64 64" width={size} height={size} aria-hidden>
      <DieFace face={typeof face === 'number' ? face : 0} />
      <path d={ATTACK_MARKS[face]} fill="#14100e" />
    </svg>
  );
}
