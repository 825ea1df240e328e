import { Mirror, type Operation, type View, type Viewer } from '../../kernel/index.ts';

/** These list a decision's offers, and the next decision's may have little in common with them. */
const VOLATILE = (['decisions', 'messages'] as const).map((part) => ({ part, within: `/${part}/` }));

/** Fewer steps than this could save too little to be worth measuring. */
const FEW_STEPS = 20;

/** The same patch, with each volatile part sent whole where that is shorter than its steps. */
function shortened(patch: Operation[], view: View): Operation[] {
  for (const { part, within } of VOLATILE) {
    const steps = patch.filter(({ path }) => path.startsWith(within));
    if (steps.length < FEW_STEPS) continue;
    const whole: Operation = { op: 'replace', path: `/${part}`, value: view[part] };
    if (JSON.stringify(steps).length < JSON.stringify(whole).length) continue;
    patch = [...patch.filter(({ path }) => !path.startsWith(within)), whole];
  }
  return patch;
}

/** The patch between two views of one viewer, each known by a number that no other view in the room has. */
export interface Delta {
  /** Absent for a viewer's first view. */
  readonly from?: number;
  readonly to: number;
  readonly patch: Operation[];
}

/** The latest view that was sent to each viewer in a room. All its spectators are one viewer. */
export class Deltas {
  readonly #latest = new Map<Viewer, { readonly mirror: Mirror; id: number }>();
  #ids = 0;

  /** A patch is made from two views of one viewer and nothing else, so it can tell no more than they do. */
  follow(view: View): Delta {
    const latest = this.#latest.get(view.viewer);
    if (!latest) {
      this.#latest.set(view.viewer, { mirror: new Mirror(view), id: ++this.#ids });
      return { to: this.#ids, patch: [] };
    }
    const from = latest.id;
    const patch = shortened(latest.mirror.follow(view), view);
    if (patch.length > 0) latest.id = ++this.#ids;
    return { from, to: latest.id, patch };
  }
}
