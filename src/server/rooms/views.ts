import type { View, Viewer } from '../../kernel/index.ts';
import type { Delta, Deltas } from './deltas.ts';

/** The views of one position. Each is made once however many are sent it, and so is each patch. */
export class Views {
  readonly #lent = new Map<Viewer, View | undefined>();
  readonly #deltas = new Map<View, Delta>();

  /** `describe` gives nothing if a rule fails to describe the position. */
  constructor(
    private readonly describe: (viewer: Viewer) => View | undefined,
    private readonly earlier: Deltas,
  ) {}

  /** It shares objects with the game, so it must be written out at once. */
  lend(viewer: Viewer): View | undefined {
    if (!this.#lent.has(viewer)) this.#lent.set(viewer, this.describe(viewer));
    return this.#lent.get(viewer);
  }

  /** What leads to a view that was lent. */
  deltaTo(view: View): Delta {
    const delta = this.#deltas.get(view) ?? this.earlier.follow(view);
    this.#deltas.set(view, delta);
    return delta;
  }
}
