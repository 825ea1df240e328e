import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { WebSocket } from 'ws';
import { must, Rng } from '../../src/kernel/index.ts';
import type { ServerProcess } from '../../test/online/process.ts';
import { makeMany } from './setting.ts';

const WARM_UP_SECONDS = 5;
/** How long the last moves are waited for. */
const GRACE_MS = 10_000;

/** A bare socket that keeps the positions that it is sent unparsed, so that the load takes little from the server's processor. */
export class Player {
  /** Since they were last read, oldest first. */
  readonly unread: Buffer[] = [];
  #heard: (() => void) | undefined;

  private constructor(readonly socket: WebSocket) {}

  /** `isPosition` is shown every message. */
  static async connect(url: string, isPosition: (message: Buffer, socket: WebSocket) => boolean): Promise<Player> {
    const player = new Player(new WebSocket(url, { perMessageDeflate: false }));
    player.socket.on('message', (message: Buffer) => {
      if (!isPosition(message, player.socket)) return;
      player.unread.push(message);
      player.#heard?.();
    });
    await once(player.socket, 'open');
    return player;
  }

  nextPosition(): Promise<void> {
    return new Promise((resolve) => (this.#heard = resolve));
  }
}

export interface Table {
  readonly players: readonly Player[];
  /** Sends one legal move picked at random, or returns false if the game is over. */
  move(rng: Rng): boolean;
}

export interface Contestant {
  readonly server: ServerProcess;
  open(index: number): Promise<Table>;
}

export interface Result {
  readonly movesPerSecond: number;
  readonly p50: number;
  readonly p99: number;
  /** Moves that were due and never completed. */
  readonly missed: number;
  readonly megabytes: number;
}

/**
 * Every match moves once a second. A move's time runs from when it was due until all its sockets have the new position,
 * so a server that falls behind is charged for the moves that it held up.
 */
export async function measure(contestant: Contestant, matches: number, seconds: number): Promise<Result> {
  const { server } = contestant;
  await server.start();
  const tables = await makeMany(matches, (index) => contestant.open(index));
  const rng = Rng.from('load');
  const start = performance.now() + 1000;
  const times: number[] = [];
  let expected = matches * seconds;
  let isOver = false;

  const playing = tables.map(async (table, index) => {
    for (let second = -WARM_UP_SECONDS; second < seconds && !isOver; second++) {
      const due = start + (WARM_UP_SECONDS + second + index / matches) * 1000;
      await setTimeout(Math.max(0, due - performance.now()));
      const heard = Promise.all(table.players.map((player) => player.nextPosition()));
      if (!table.move(rng)) return void (expected -= seconds - Math.max(second, 0));
      await heard;
      if (second >= 0) times.push(performance.now() - due);
    }
  });
  void Promise.all(playing).then(() => (isOver = true));

  let megabytes = 0;
  const end = start + (WARM_UP_SECONDS + seconds) * 1000 + GRACE_MS;
  for (; !isOver && performance.now() < end; await setTimeout(1000)) {
    megabytes = Math.max(megabytes, await residentMegabytes(must(server.pid)));
  }
  isOver = true;
  const missed = expected - times.length;
  const sorted = [...times, ...Array<number>(missed).fill(Infinity)].sort((a, b) => a - b);
  // A server that falls behind is still working through the grace period.
  const movesPerSecond = times.length / (missed > 0 ? seconds + GRACE_MS / 1000 : seconds);
  await server.stop('SIGKILL');

  const percentile = (share: number): number => must(sorted[Math.ceil(sorted.length * share) - 1]);
  return { movesPerSecond, p50: percentile(0.5), p99: percentile(0.99), missed, megabytes };
}

async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Number(stdout) / 1024;
}
