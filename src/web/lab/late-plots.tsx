import { lazy, Suspense, type ReactElement } from 'react';
import { Loading } from '../ui/index.ts';
import type { PlotsProps } from './plots.tsx';

const Plots = lazy(async () => ({ default: (await import('./plots.tsx')).Plots }));

/** Plots that the words above them do not wait for. */
export function LatePlots(props: PlotsProps): ReactElement {
  return (
    <Suspense fallback={<Loading />}>
      <Plots {...props} />
    </Suspense>
  );
}
