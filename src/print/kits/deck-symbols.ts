import { msg, type Text } from '../../kernel/index.ts';
import type { DeckSymbol } from '../../puzzles/index.ts';

/** Each is drawn in a box from −10 to 10. */
export const SYMBOL_PATHS: Readonly<Record<DeckSymbol, string>> = {
  circle: 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z',
  square: 'M-8-8H8V8H-8z',
  triangle: 'M0-9L10 8H-10z',
  diamond: 'M0-10L7 0L0 10L-7 0z',
  star: 'M0-10L2.6-3.2L10-2.8L4.2 1.9L6.2 9L0 5L-6.2 9L-4.2 1.9L-10-2.8L-2.6-3.2z',
  cross: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z',
  moon: 'M6-8A9.5 9.5 0 1 0 6 8A8.5 8.5 0 0 1 6-8z',
  drop: 'M0-10L5.8 0.2A6.6 6.6 0 1 1-5.8 0.2z',
  bolt: 'M3-10L-7 2H-1L-3 10L7-2H1z',
  hexagon: 'M-5-8.7H5L10 0L5 8.7H-5L-10 0z',
  arrow: 'M-10-3H1V-8L10 0L1 8V3H-10z',
  hourglass: 'M-7-9H7L1 0L7 9H-7L-1 0z',
};

export const symbolName = (symbol: DeckSymbol): Text =>
  msg(
    '{symbol, select, circle {circle} square {square} triangle {triangle} diamond {diamond} star {star} cross {cross} moon {moon} drop {drop} bolt {bolt} hexagon {hexagon} arrow {arrow} other {hourglass}}',
    { symbol },
  );
