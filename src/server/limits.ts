/** The limits that a server's owner can change. Eight phones behind one address come nowhere near these. */
export const DEFAULT_LIMITS = {
  /** From one address, counted in the database. */
  'rooms-per-day': 200,
  /** From one address. The app's own files are not counted. */
  'requests-per-minute': 1200,
  'sockets-per-address': 200,
  /** On one socket. Three times as many may come in a burst. */
  'messages-per-second': 30,
  /** A client that is behind is sent only answers. With this much of those waiting, it has stopped reading. */
  'backlog-kb': 1024,
  /** How long a room with nobody in it stays in memory. */
  'idle-seconds': 60,
  /** How long after an outage a timer that ran through it waits for choices that were made meanwhile. */
  'return-seconds': 15,
  /** How long the rules of a room that uses a plug-in or a data rule may run at a stretch, before it is halted. */
  'rule-ms': 1000,
} as const;

export type Limits = Readonly<Record<keyof typeof DEFAULT_LIMITS, number>>;
