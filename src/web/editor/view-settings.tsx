import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Symmetry } from '../../games/slagpit/arena/index.ts';
import { inWords, t } from '../app/language.ts';
import { Select, type Item } from '../ui/index.ts';
import styles from './editor.module.css';
import { fitsSymmetry } from './model/mirror.ts';
import type { Overlay } from './model/overlay.ts';
import { useEditor } from './store.ts';

const SYMMETRY_ITEMS: readonly Item<Symmetry>[] = [
  { value: 'none', label: 'None' },
  { value: 'left-right', label: 'Mirror sideways' },
  { value: 'top-bottom', label: 'Mirror top to foot' },
  { value: 'both-mirrors', label: 'Mirror both ways' },
  { value: 'half-turn', label: 'Half turn' },
  { value: 'quarter-turn', label: 'Quarter turns' },
  { value: 'eightfold', label: 'Eightfold' },
];

const OVERLAY_ITEMS: readonly Item<Overlay>[] = [
  { value: 'none', label: 'None' },
  { value: 'sight', label: 'Sight', text: 'Lit squares are in sight of the cursor.' },
  { value: 'arcs', label: 'Arcs', text: 'How many weapons cover each square. Point at one to see it alone.' },
  { value: 'walking', label: 'Walking distance', text: 'Moves from the nearest spawn. Point at one to see it alone.' },
];

export function ViewSettings(): ReactElement {
  const { arena, symmetry, overlay } = useEditor(
    useShallow(({ arena, symmetry, overlay }) => ({ arena, symmetry, overlay })),
  );
  const explanation = OVERLAY_ITEMS.find(({ value }) => value === overlay)?.text;
  return (
    <div className={styles.settings}>
      <Select
        label={t('Symmetry')}
        items={SYMMETRY_ITEMS.filter(({ value }) => fitsSymmetry(arena, value))}
        value={fitsSymmetry(arena, symmetry) ? symmetry : 'none'}
        onChange={(symmetry) => useEditor.setState({ symmetry })}
      />
      <Select
        label={t('Overlay')}
        items={OVERLAY_ITEMS}
        value={overlay}
        onChange={(overlay) => useEditor.setState({ overlay })}
      />
      {explanation && <p>{inWords(explanation)}</p>}
    </div>
  );
}
