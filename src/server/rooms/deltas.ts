import { Mirror, type Operation, type View, type Viewer } from '../../kernel/index.ts';
import type { PlayUpdate } from '../../protocol/index.ts';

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

/** Turns the views that one connection is sent into patches. */
export class Deltas {
  #last: { readonly viewer: Viewer; readonly mirror: Mirror } | undefined;

  /** A patch is made from two views of one viewer and nothing else, so it can tell no more than they do. */
  next(view: View | undefined): Pick<PlayUpdate, 'view' | 'patch'> {
    if (view && this.#last?.viewer === view.viewer) return { patch: shortened(this.#last.mirror.follow(view), view) };
    this.#last = view && { viewer: view.viewer, mirror: new Mirror(view) };
    return { view };
  }
}
