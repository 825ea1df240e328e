import { useDeferredValue, useEffect, useMemo, type ReactElement } from 'react';
import { caption, inWords, t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { arenaFromCode, reviewArena } from '../../games/slagpit/arena/index.ts';
import { ARENAS, isArenaId } from '../../games/slagpit/arenas/index.ts';
import { Header, IconButton, Notice, report, usePageIdentity } from '../ui/index.ts';
import { Board } from './board.tsx';
import { Checks } from './checks.tsx';
import styles from './editor.module.css';
import { FileActions } from './file-actions.tsx';
import { KEY_HELP, onPageKey } from './keys.ts';
import { Palette, ToolSettings } from './palette.tsx';
import { isCopy, shelved } from './shelf.ts';
import { blankArena, open, redo, save, undo, useEditor } from './store.ts';
import { useDesk } from './use-desk.ts';
import { Uses } from './uses.tsx';
import { ViewSettings } from './view-settings.tsx';
import { Welcome } from './welcome.tsx';

export function EditorPage(): ReactElement {
  const arena = useEditor((editor) => editor.arena);
  const storageFailed = useEditor((editor) => editor.storageFailed);
  const checked = useDeferredValue(arena);
  const review = useMemo(() => reviewArena(checked), [checked]);
  usePageIdentity(t('Arena editor'), 'slagpit');
  useDesk();
  useLinkedArena();
  useEffect(() => {
    addEventListener('keydown', onPageKey);
    return () => removeEventListener('keydown', onPageKey);
  }, []);

  return (
    <>
      <Header>
        <History />
      </Header>
      <main className={styles.editor}>
        <div className={styles.tools}>
          <Palette />
          <ToolSettings />
        </div>
        <Board review={review} />
        <div className={styles.side}>
          <h1>
            {caption(arena.name)}{' '}
            <small>
              {arena.width} × {arena.height}
            </small>
          </h1>
          {storageFailed && (
            <Notice tone="error">{t('This browser could not save the arena. Share it as a file to keep it.')}</Notice>
          )}
          {isCopy(checked, blankArena()) && <Welcome />}
          <Checks review={review} />
          <Uses arena={arena} />
          <ViewSettings />
          <FileActions />
          <details className={styles.keys}>
            <summary>{t('Keyboard')}</summary>
            <dl>
              {KEY_HELP.map(([keys, action]) => (
                <div key={inWords(keys)}>
                  <dt>{inWords(keys)}</dt>
                  <dd>{inWords(action)}</dd>
                </div>
              ))}
            </dl>
          </details>
        </div>
      </main>
    </>
  );
}

function History(): ReactElement {
  const canUndo = useEditor(({ past }) => past.length > 0);
  const canRedo = useEditor(({ future }) => future.length > 0);
  return (
    <>
      <IconButton icon="undo" label={t('Undo')} disabled={!canUndo} onClick={undo} />
      <IconButton icon="redo" label={t('Redo')} disabled={!canRedo} onClick={redo} />
    </>
  );
}

/** Opens the arena that a link names or holds, then drops it from the address, so that a reload keeps any changes. */
function useLinkedArena(): void {
  const map = useQuery().get('map');
  useEffect(() => {
    if (map === null) return;
    try {
      const arena = isArenaId(map) ? ARENAS[map] : arenaFromCode(map);
      const kept = shelved().find((entry) => isCopy(entry.arena, arena));
      open(kept?.arena ?? arena, kept?.id);
      save();
    } catch (error) {
      report(error);
    }
    navigate('/editor', { replace: true });
  }, [map]);
}
