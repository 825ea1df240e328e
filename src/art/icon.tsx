import type { ReactElement } from 'react';

/** The side of the box in which every icon is drawn. */
const BOX = 512;

interface IconProps {
  /** One of a game's `icons.generated.ts`. To add one, name it in that game's `icons.txt` and run `npm run icons`. */
  readonly path: string;
  readonly size: number;
  readonly fill: string;
  readonly x?: number;
  readonly y?: number;
}

/** An icon inside a drawing, with its top left corner at `x`, `y`. */
export function Icon({ path, size, fill, x = 0, y = 0 }: IconProps): ReactElement {
  return <path d={path} fill={fill} transform={`translate(${x} ${y}) scale(${size / BOX})`} />;
}

/** An icon among text, whose size and colour it takes. It is decoration: the text must say what it means. */
export function InlineIcon({ path, className }: { path: string; className?: string }): ReactElement {
  return (
    <svg viewBox={`0 0 ${BOX} ${BOX}`} width="1em" height="1em" className={className} aria-hidden>
      <path d={path} fill="currentColor" />
    </svg>
  );
}
