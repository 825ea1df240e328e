import { useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import type { Text } from '../../kernel/index.ts';
import * as figures from '../../lab/report/figures.ts';
import { inWords, language } from '../app/language.ts';
import styles from './lab.module.css';
import { Notes } from './parts.tsx';

export interface PlotsProps {
  /** Gives the key and the figures. It is handed the code that makes them, which is large and so fetched late. */
  draw: (all: typeof figures) => [key: Text, figures: figures.Figure[]];
}

export function Plots({ draw }: PlotsProps): ReactElement {
  const [key, drawn] = useMemo(() => draw(figures), [draw]);
  return (
    <>
      <div className={styles.figures}>
        {drawn.map((figure, index) => (
          <Plotted key={index} figure={figure} />
        ))}
      </div>
      {drawn.length > 0 && <Notes lines={[key]} />}
    </>
  );
}

function Plotted({ figure }: { figure: figures.Figure }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    ref.current?.replaceChildren(figure.draw({ document, language, width: ref.current.clientWidth || 320 }));
  }, [figure]);
  return (
    <figure>
      <figcaption>{inWords(figure.caption)}</figcaption>
      <div ref={ref} />
    </figure>
  );
}
