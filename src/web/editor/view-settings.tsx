import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Symmetry } from '../../games/slagpit/arena/index.ts';
import { msg } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { Select, type Item } from '../ui/index.ts';
import styles from './editor.module.css';
import { fitsSymmetry } from './model/mirror.ts';
import type { Overlay } from './model/overlay.ts';
import { useEditor } from './store.ts';

const SYMMETRY_ITEMS: readonly Item<Symmetry>[] = [
  { value: 'none', label: msg('None') },
  { value: 'left-right', label: msg('Mirror sideways') },
  { value: 'top-bottom', label: msg('Mirror top to foot') },
  { value: 'both-mirrors', label: msg('Mirror both ways') },
  { value: 'half-turn', label: msg('Half turn') },
  { value: 'quarter-turn', label: msg('Quarter turns') },
  { value: 'eightfold', label: msg('Eightfold') },
];

const OVERLAY_ITEMS: readonly Item<Overlay>[] = [
  { value: 'none', label: msg('None') },
  { value: 'sight', label: msg('Sight'), text: msg('Lit squares are in sight of the cursor.') },
  { value: 'arcs', label: msg('Arcs'), text: msg('How many weapons cover each square. Point at one to see it alone.') },
  {
    value: 'walking',
    label: msg('Walking distance'),
    text: msg('Moves from the nearest spawn. Point at one to see it alone.'),
  },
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
