import type { View, Viewer } from '../../kernel/index.ts';

/** The views of one position. Each is made once, however many are sent it. */
export class Views {
  readonly #lent = new Map<Viewer, View | undefined>();

  /** `describe` gives nothing if a rule fails to describe the position. */
  constructor(private readonly describe: (viewer: Viewer) => View | undefined) {}

  /** It shares objects with the game, so it must be written out at once. */
  lend(viewer: Viewer): View | undefined {
    if (!this.#lent.has(viewer)) this.#lent.set(viewer, this.describe(viewer));
    return this.#lent.get(viewer);
  }
}
