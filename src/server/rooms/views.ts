import { patchBetween, snapshot, type Operation, type View, type Viewer } from '../../kernel/index.ts';

/** These list a decision's offers, and the next decision's may have little in common with them. */
const VOLATILE = ['decisions', 'messages'] as const;

/** The same patch, with each volatile part sent whole where that is shorter than its steps. */
function shortened(patch: Operation[], view: View): Operation[] {
  return VOLATILE.reduce((steps, part) => {
    const isWithin = ({ path }: Operation): boolean => path.startsWith(`/${part}/`);
    const within = steps.filter(isWithin);
    const whole: Operation = { op: 'replace', path: `/${part}`, value: view[part] };
    if (within.length < 2 || JSON.stringify(within).length < JSON.stringify(whole).length) return steps;
    return [...steps.filter((step) => !isWithin(step)), whole];
  }, patch);
}

/** A view that may be kept, and the patches that lead to it from earlier ones. */
class Kept {
  readonly #patches = new WeakMap<View, Operation[]>();

  constructor(readonly view: View) {}

  patchFrom(earlier: View): Operation[] {
    const patch = this.#patches.get(earlier) ?? shortened(patchBetween(earlier, this.view), this.view);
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

  /** A copy. To save memory it shares what is the same in another viewer's, or else in an earlier one. */
  keep(viewer: Viewer, earlier: View | undefined): Kept | undefined {
    const view = this.lend(viewer);
    const [other] = this.#kept.values();
    if (view && !this.#kept.has(viewer)) this.#kept.set(viewer, new Kept(snapshot(view, other?.view ?? earlier)));
    return this.#kept.get(viewer);
  }
}
