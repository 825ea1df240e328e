import type { Arena, Team } from '../arena/index.ts';
import type { Perk } from './content.ts';

/** What a seat may pick: a `frame`, or else all of `health`, `speed`, `accuracy` and `perk`, or nothing. */
export interface Picks {
  /** Seats that pick none are dealt so that the teams come out as even as they can. */
  readonly team?: Team;
  /** A seat that picks nothing, or `random`, is dealt a frame. */
  readonly frame?: string;
  readonly health?: number;
  readonly speed?: number;
  readonly accuracy?: number;
  readonly perk?: Perk;
}

export interface Settings {
  /** A built-in arena's name, or a whole arena. Each mode has a default. */
  readonly map?: string | Arena;
  /** 2 to 4, in teams and domination. */
  readonly teams?: number;
  /** Deals every frame at random, whatever the seats picked. */
  readonly randomFrames?: boolean;
  /** Deals each fighter's first spawn at random. */
  readonly randomSpawns?: boolean;
}
