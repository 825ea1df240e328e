import type { Seat } from '../../../kernel/index.ts';

export interface Sight {
  readonly viewer: Seat | 'public';
  /** The person whom the game is waiting for, if that is not the viewer. */
  readonly handOver?: Seat;
}

/** Whose eyes a shared screen is for. It follows the play, by way of a curtain where there are secrets to keep. */
export class Seating {
  #holder: Seat | undefined;
  /** Whether the holder asked for the screen, and so keeps it even with nothing to decide. */
  #pinned = false;

  constructor(readonly curtain: boolean) {}

  lookAs(viewer: Seat | 'public'): void {
    this.#pinned = viewer !== 'public';
    this.#holder = viewer === 'public' ? undefined : viewer;
  }

  /** Whether whoever is at the screen may be someone other than this seat, from whom it has secrets. */
  isAway(seat: Seat, people: readonly Seat[]): boolean {
    return this.curtain && people.length > 1 && this.#holder !== seat;
  }

  gameMovedOn(): void {
    this.#pinned = false;
  }

  /** `people` are the seats that people play, and `due` those of them with a decision to make. */
  sight(people: readonly Seat[], due: readonly Seat[]): Sight {
    const holder = people.find((seat) => seat === this.#holder);
    const next = holder !== undefined && due.includes(holder) ? undefined : due[0];
    if (holder !== undefined && (next === undefined || this.#pinned)) return { viewer: holder, handOver: next };

    const hidden = this.curtain && people.length > 1;
    this.#holder = hidden ? undefined : (next ?? people[0]);
    return { viewer: this.#holder ?? 'public', handOver: hidden ? next : undefined };
  }
}
