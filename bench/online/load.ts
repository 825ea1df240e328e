import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { WebSocket } from 'ws';
import { must, Rng } from '../../src/kernel/index.ts';
import type { ServerProcess } from '../../test/online/process.ts';
import { makeMany } from './setting.ts';

const WARM_UP_SECONDS = 5;
/** How long the last moves are waited for. */
const GRACE_MS = 10_000;

/** A bare socket that keeps the positions that it is sent unparsed, so that the load takes little from the server's processor. */
export class Player {
  /** Since they were last read, oldest first. As buffers, they would each add to this process's pauses. */
  readonly unread: string[] = [];
  #heard: (() => void) | undefined;

  private constructor(readonly socket: WebSocket) {}

  /** `isPosition` is shown every message. */
  static async connect(url: string, isPosition: (message: string, socket: WebSocket) => boolean): Promise<Player> {
    const player = new Player(new WebSocket(url, { perMessageDeflate: false }));
    player.socket.on('message', (data: Buffer) => {
      const message = data.toString();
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
  /** Reads the players' positions, and picks a legal move at random, unless the game is over. */
  plan(rng: Rng): { readonly seat: number; readonly message: string } | undefined;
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
  const peakMegabytes = watchMemory(must(server.pid));
  clearGarbage();
  const rng = Rng.from('load');
  const start = performance.now() + 1000;
  const times: number[] = [];
  let expected = matches * seconds;
  let isOver = false;

  const playing = tables.map(async (table, index) => {
    for (let second = -WARM_UP_SECONDS; second < seconds && !isOver; second++) {
      const due = start + (WARM_UP_SECONDS + second + index / matches) * 1000;
      const move = table.plan(rng);
      if (!move) return void (expected -= seconds - Math.max(second, 0));
      await setTimeout(Math.max(0, due - performance.now()));
      const heard = Promise.all(table.players.map((player) => player.nextPosition()));
      must(table.players[move.seat]).socket.send(move.message);
      await heard;
      if (second >= 0) times.push(performance.now() - due);
    }
  });
  void Promise.all(playing).then(() => (isOver = true));

  const end = start + (WARM_UP_SECONDS + seconds) * 1000 + GRACE_MS;
  while (!isOver && performance.now() < end) await setTimeout(1000);
  isOver = true;
  const megabytes = peakMegabytes();
  const missed = expected - times.length;
  const sorted = [...times, ...Array<number>(missed).fill(Infinity)].sort((a, b) => a - b);
  // A server that falls behind is still working through the grace period.
  const movesPerSecond = times.length / (missed > 0 ? seconds + GRACE_MS / 1000 : seconds);
  await server.stop('SIGKILL');

  const percentile = (share: number): number => must(sorted[Math.ceil(sorted.length * share) - 1]);
  return { movesPerSecond, p50: percentile(0.5), p99: percentile(0.99), missed, megabytes };
}

/** A pause of this process would be charged to the server. So it collects its garbage now, and then lets it pile up. */
function clearGarbage(): void {
  setFlagsFromString('--heap-growing-percent=1000');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** Starting a program holds this process up for milliseconds, so one shell asks each second, until the server has gone. */
function watchMemory(pid: number): () => number {
  let kilobytes = 0;
  const shell = spawn('sh', ['-c', `while ps -o rss= -p ${pid}; do sleep 1; done`]);
  createInterface(shell.stdout).on('line', (line) => (kilobytes = Math.max(kilobytes, Number(line))));
  return () => kilobytes / 1024;
}
