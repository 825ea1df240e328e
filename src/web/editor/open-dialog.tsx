import { useState, type ReactElement } from 'react';
import { ArenaPicture } from '../../art/slagpit/index.ts';
import type { Arena } from '../../games/slagpit/arena/index.ts';
import { ARENAS } from '../../games/slagpit/arenas/index.ts';
import { caption, t } from '../app/language.ts';
import { Button, Dialog, IconButton, when } from '../ui/index.ts';
import styles from './editor.module.css';
import { shelve, shelved, unshelve } from './shelf.ts';
import type { Shelved } from './shelf.ts';
import { blankArena, open, save, useEditor } from './store.ts';

export function OpenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [mine] = useState(shelved);
  const [deleted, setDeleted] = useState<readonly Shelved[]>([]);
  const choose = (arena: Arena, id?: string) => {
    open(arena, id);
    if (id) save();
    onClose();
  };
  const discard = (entry: Shelved) => {
    unshelve(entry.id);
    setDeleted([...deleted, entry]);
    if (entry.id === useEditor.getState().id) open(blankArena());
  };
  const restore = (entry: Shelved) => {
    shelve(entry, entry.changed);
    setDeleted(deleted.filter((other) => other !== entry));
  };

  return (
    <Dialog
      title={t('Open an arena')}
      wide
      onClose={onClose}
      actions={
        <Button variant="primary" icon="plus" onClick={() => choose(blankArena())}>
          {t('New arena')}
        </Button>
      }
    >
      {mine.length > 0 && <h3>{t('Yours, on this device')}</h3>}
      <ul className={styles.shelf}>
        {mine.map((entry) => (
          <li key={entry.id}>
            <Cover
              arena={entry.arena}
              changed={entry.changed}
              disabled={deleted.includes(entry)}
              onClick={() => choose(entry.arena, entry.id)}
            />
            {deleted.includes(entry) ? (
              <IconButton
                icon="undo"
                label={t('Restore {name}', { name: entry.arena.name })}
                onClick={() => restore(entry)}
              />
            ) : (
              <IconButton
                icon="trash"
                label={t('Delete {name}', { name: entry.arena.name })}
                onClick={() => discard(entry)}
              />
            )}
          </li>
        ))}
      </ul>
      <h3>{t('Start from one of ours')}</h3>
      <ul className={styles.shelf}>
        {Object.entries(ARENAS).map(([id, arena]) => (
          <li key={id}>
            <Cover arena={arena} onClick={() => choose(arena)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface CoverProps {
  arena: Arena;
  changed?: number;
  disabled?: boolean;
  onClick: () => void;
}

function Cover({ arena, changed, ...button }: CoverProps): ReactElement {
  return (
    <button type="button" className={styles.cover} {...button}>
      <ArenaPicture arena={arena} />
      <b>{changed === undefined ? caption(arena.name) : arena.name}</b>{' '}
      {changed !== undefined && <small>{when(changed)}</small>} {arena.width} × {arena.height}
    </button>
  );
}
