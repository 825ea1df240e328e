/** Limits that are part of the protocol, so that a client can keep within them before it sends. */
export const LIMITS = {
  /** One socket message or request body, and so also a set-up with its uploaded map. */
  messageBytes: 256 * 1024,
  messageDepth: 32,
  /** The save of a table that is moved to the server, once it is unpacked. */
  tableBytes: 4 * 1024 * 1024,
  /** One choice, or one seat's picks, as JSON. */
  choiceBytes: 16 * 1024,
  /** The choices that may go with one choice. */
  followUps: 16,
  chatLength: 500,
  /** Older lines are dropped. */
  chatLines: 200,
  /** Players and named spectators in one room. */
  members: 32,
  /** The inputs of one game. */
  entries: 50_000,
  /** Rooms in one request for summaries. */
  summaries: 50,
  turnSeconds: { min: 5, max: 7 * 24 * 60 * 60 },
  reserveSeconds: 30 * 24 * 60 * 60,
  botPauseMs: 3000,
  /** The least time for which a host must have been away to be replaced. */
  hostAwaySeconds: 10 * 60,
  /** A player who has been away for this long is not waited for when the host is replaced. */
  voterAwaySeconds: 3 * 24 * 60 * 60,
  /** One member's devices that are sent push messages. The oldest gives way. */
  subscriptions: 3,
  endpointLength: 2000,
} as const;
