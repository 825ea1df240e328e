import { useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Button } from '../ui/index.ts';
import styles from './editor.module.css';
import { OpenDialog } from './open-dialog.tsx';

/** The two ways to begin, shown while the arena is blank. */
export function Welcome(): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <div className={styles.stack}>
      <p>{t('To make this arena playable, pick Spawn and tap two squares.')}</p>
      <Button icon="map" onClick={() => setChoosing(true)}>
        {t('Start from a built-in arena')}
      </Button>
      {isChoosing && <OpenDialog onClose={() => setChoosing(false)} />}
    </div>
  );
}
