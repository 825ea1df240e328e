import { useSyncExternalStore } from 'react';
import type { Seat } from '../../kernel/index.ts';
import { RoomClient, textIn, type Ack, type Command, type RoomState, type RoomView } from '../../protocol/index.ts';
import { caption, inWords, t } from '../app/language.ts';
import { Refused } from '../match/client.ts';
import { report, toast } from '../ui/index.ts';
import { keeperOf, recall } from './memory.ts';
import { api } from './server.ts';

/** What every part of a room's page is given. */
export interface InRoom {
  readonly client: RoomConnection;
  readonly state: RoomState;
  readonly room: RoomView;
}

/** A room's client in a browser: it picks up where the last page left off, and checks its link when the device wakes. */
export class RoomConnection extends RoomClient {
  readonly #closed = new AbortController();

  constructor(code: string) {
    super({ base: api.base, code, ...recall(code) });
    const keep = keeperOf(code, this.state);
    this.subscribe(() => keep(this.state));
    for (const event of ['visibilitychange', 'online', 'pageshow']) {
      addEventListener(event, () => this.probe(), { signal: this.#closed.signal });
    }
  }

  /** Rejects with `Refused` if the server refuses. */
  async ask(command: Command): Promise<Ack> {
    const ack = await this.send(command);
    if (!ack.refused) return ack;
    const { code } = ack.refused;
    throw new Refused(code === 'invalid' ? 'illegal' : code, inWords(textIn(ack.refused, 'reason')));
  }

  /** Shows any refusal to the player. */
  tell(command: Command): void {
    this.ask(command).catch(report);
  }

  /** Joins or changes name, and says so if the room has had to tell the name from another. */
  join(name: string, seat?: Seat): void {
    const before = this.state.me?.name;
    this.ask({ type: 'join', name, seat }).then(() => {
      const given = this.state.me?.name ?? name;
      if (given !== name && given !== before)
        toast(t('Someone here is already called {name}, so you are {given}.', { name, given }));
    }, report);
  }

  addBot(seat: Seat): void {
    const name = t('Bot {index}', { index: seat + 1 });
    this.tell({ type: 'fill', seat, holder: null, player: 'heuristic', name });
  }

  override close(): void {
    this.#closed.abort();
    super.close();
  }
}

/** `holder` is who the sender sees in the seat. */
export function freeingOf(seat: Seat, holder: number | null): Command {
  return { type: 'fill', seat, holder, player: 'human', name: t('Player {seat}', { seat: seat + 1 }) };
}

export function useRoomState(client: RoomClient): RoomState {
  return useSyncExternalStore(client.subscribe, () => client.state);
}

export function isHost({ state, room }: Omit<InRoom, 'client'>): boolean {
  return state.me?.id === room.host;
}

/** Why the game cannot start, or has been halted. */
export function obstacleIn({ obstacle, messages }: RoomView): string | undefined {
  return obstacle === null ? undefined : inWords(textIn({ obstacle, messages }, 'obstacle'));
}

export function linkTrouble({ link, unsent, outage }: RoomState): string | undefined {
  if (link !== 'connecting') return undefined;
  return [
    outage && caption(outage),
    t('Reconnecting…'),
    unsent.length > 0 && t('What you just did is kept, and will be sent.'),
  ]
    .filter(Boolean)
    .join(' ');
}
