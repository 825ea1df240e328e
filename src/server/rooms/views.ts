import { patchBetween, snapshot, type Operation, type View, type Viewer } from '../../kernel/index.ts';

/** A view that may be kept, and the patches that lead to it from earlier ones. */
class Kept {
  readonly #patches = new WeakMap<View, Operation[]>();

  constructor(readonly view: View) {}

  patchFrom(earlier: View): Operation[] {
    const patch = this.#patches.get(earlier) ?? patchBetween(earlier, this.view);
    this.#patches.set(earlier, patch);
    return patch;
  }
}

/** The views of one position. Each is made once however many are sent it, and so is each patch. */
export class Views {
  readonly #lent = new Map<Viewer, View | undefined>();
  readonly #kept = new Map<Viewer, Kept>();

  /** `describe` gives nothing if a rule fails to describe the position. */
  constructor(private readonly describe: (viewer: Viewer) => View | undefined) {}

  /** It shares objects with the game, so it must be written out at once. */
  lend(viewer: Viewer): View | undefined {
    if (!this.#lent.has(viewer)) this.#lent.set(viewer, this.describe(viewer));
    return this.#lent.get(viewer);
  }

  /** A copy, which shares what it can with an earlier one. */
  keep(viewer: Viewer, earlier: View | undefined): Kept | undefined {
    const view = this.lend(viewer);
    if (view && !this.#kept.has(viewer)) this.#kept.set(viewer, new Kept(snapshot(view, earlier)));
    return this.#kept.get(viewer);
  }
}
