/** No effect adds to any of these beyond its limit, so that a stranger's rule cannot fill a server's memory. */
export const MOST = {
  /** On the board, and of one kind in the brood deck. */
  intruders: 30,
  /** In one crew member's hands, or on one floor. */
  items: 30,
  /** Among one crew member's discards. */
  cards: 60,
  noise: 99,
  searches: 9,
} as const;
