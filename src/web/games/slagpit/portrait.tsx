import type { ComponentProps, ReactElement } from 'react';
import { FighterArt } from '../../../art/slagpit/index.ts';

/** A fighter's figure, beside words that name them. */
export function Portrait({
  className,
  ...fighter
}: ComponentProps<typeof FighterArt> & { className?: string }): ReactElement {
  return (
    <svg viewBox="0 -4 64 68" className={className} aria-hidden>
      <FighterArt {...fighter} />
    </svg>
  );
}
