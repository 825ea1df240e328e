import { useState, type ReactElement } from 'react';
import {
  MAX_DESCRIPTION,
  MAX_FIGHTERS,
  MAX_NAME,
  MAX_SIDE,
  MIN_FIGHTERS,
  MODES,
} from '../../games/slagpit/arena/index.ts';
import type { Arena, Mode } from '../../games/slagpit/arena/index.ts';
import { msg } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { Button, Choices, Dialog, NumberField, Switch, TextField } from '../ui/index.ts';
import styles from './editor.module.css';
import { resized } from './model/region.ts';
import { change, useEditor } from './store.ts';
import { modeTitle } from './describe.ts';

const ANCHORS = [
  { value: 'centre', label: msg('All round') },
  { value: 'corner', label: msg('At the right and foot') },
] as const;

/** The arena's name, size, modes and fighters. They change together, as one step of the history. */
export function DetailsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const arena = useEditor((editor) => editor.arena);
  const [details, setDetails] = useState(arena);
  const [keep, setKeep] = useState<'centre' | 'corner'>('centre');
  const { name, description, width, height, modes, fighters } = details;
  const set = (some: Partial<Arena>) => setDetails({ ...details, ...some });
  const setMode = (mode: Mode, on: boolean) =>
    set({ modes: MODES.filter((each) => (each === mode ? on : modes.includes(each))) });
  const isResized = width !== arena.width || height !== arena.height;
  const apply = () => {
    change({
      ...(isResized ? resized(arena, details, keep) : arena),
      name: name.trim() || arena.name,
      description,
      modes,
      fighters,
    });
    onClose();
  };
  const [side, count] = [
    { min: 1, max: MAX_SIDE },
    { min: MIN_FIGHTERS, max: MAX_FIGHTERS },
  ];

  return (
    <Dialog
      title={t('Name, size and modes')}
      onClose={onClose}
      onSubmit={apply}
      actions={
        <Button variant="primary" type="submit">
          {t('Apply')}
        </Button>
      }
    >
      <TextField label={t('Name')} value={name} maxLength={MAX_NAME} onChange={(name) => set({ name })} />
      <TextField
        label={t('Description')}
        value={description}
        maxLength={MAX_DESCRIPTION}
        onChange={(description) => set({ description })}
      />
      <div className={styles.settings}>
        <NumberField label={t('Width')} {...side} value={width} onChange={(width) => set({ width })} />
        <NumberField label={t('Height')} {...side} value={height} onChange={(height) => set({ height })} />
      </div>
      <Choices label={t('Add or crop squares')} items={ANCHORS} value={keep} onChange={setKeep} disabled={!isResized} />
      <div className={styles.settings}>
        <NumberField
          label={t('Fewest fighters')}
          {...count}
          value={fighters.min}
          onChange={(min) => set({ fighters: { min, max: Math.max(min, fighters.max) } })}
        />
        <NumberField
          label={t('Most fighters')}
          {...count}
          value={fighters.max}
          onChange={(max) => set({ fighters: { min: Math.min(max, fighters.min), max } })}
        />
      </div>
      <div className={styles.stack}>
        {MODES.map((mode) => (
          <Switch
            key={mode}
            label={modeTitle(mode)}
            value={modes.includes(mode)}
            disabled={modes.length === 1 && modes[0] === mode}
            onChange={(on) => setMode(mode, on)}
          />
        ))}
      </div>
    </Dialog>
  );
}
