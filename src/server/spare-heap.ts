import { constants, PerformanceObserver, type NodeGCPerformanceDetail } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const SPARE_BYTES = 64 * 2 ** 20;

/** How far the heap may grow before its next full collection, as a percentage of what the last one left. */
export function growthPercent(liveBytes: number): number {
  return Math.round(Math.min(Math.max((SPARE_BYTES / liveBytes) * 100, 35), 150));
}

/**
 * A full collection slows every room, and each move leaves garbage for it. V8 would let that pile up to three times what
 * is live. A fixed allowance keeps collections rare on a small server, and memory in bounds on a large one.
 */
export function keepSpareHeap(): void {
  const allow = (): void =>
    setFlagsFromString(`--heap-growing-percent=${growthPercent(getHeapStatistics().used_heap_size)}`);
  allow();
  new PerformanceObserver((list) => {
    const collections = list.getEntries() as { readonly detail?: NodeGCPerformanceDetail }[];
    if (collections.some(({ detail }) => detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR)) allow();
  }).observe({ type: 'gc' });
}
