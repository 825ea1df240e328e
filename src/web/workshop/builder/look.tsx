import type { ReactElement } from 'react';
import { InlineIcon } from '../../../art/icon.tsx';
import { lookOf, type Slot } from '../../../workshop/editing/index.ts';
import { COLOURS, type Colour } from '../../../workshop/index.ts';
import styles from './sentence.module.css';
import { useStudio } from './studio.ts';

/** A pick that is a colour or an icon, drawn. It goes beside the pick's name. */
export function Look({ slot, pick }: { slot: Slot; pick: string }): ReactElement | null {
  const { icons } = useStudio();
  const look = lookOf(slot);
  if (look === 'colour') return <i className={styles.swatch} style={{ background: COLOURS[pick as Colour] }} />;
  const path = look && icons[pick];
  return path ? <InlineIcon path={path} className={styles.picture} /> : null;
}
