import { useRef, useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Button, report } from '../ui/index.ts';
import { DetailsDialog } from './details-dialog.tsx';
import styles from './editor.module.css';
import { ImportDialog } from './import-dialog.tsx';
import { OpenDialog } from './open-dialog.tsx';
import { pickMaps, type PickedMap } from './picked-files.ts';
import { ShareDialog } from './share-dialog.tsx';

/** The buttons that deal with the arena as a whole, and their dialogs. */
export function FileActions(): ReactElement {
  const [dialog, setDialog] = useState<'details' | 'open' | 'share'>();
  /** Each is shown in turn. */
  const [maps, setMaps] = useState<readonly PickedMap[]>([]);
  const input = useRef<HTMLInputElement>(null);
  const onClose = () => setDialog(undefined);

  return (
    <div className={styles.actions}>
      <Button icon="sliders" onClick={() => setDialog('details')}>
        {t('Name, size…')}
      </Button>
      <Button icon="link" onClick={() => setDialog('share')}>
        {t('Share…')}
      </Button>
      <Button icon="map" onClick={() => setDialog('open')}>
        {t('New, open…')}
      </Button>
      <Button
        icon="upload"
        title={t('Pick maps together with their tilesets, pictures and templates, or a zip archive')}
        onClick={() => input.current?.click()}
      >
        {t('Import…')}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          pickMaps(Array.from(currentTarget.files ?? []), report).then(setMaps, report);
          currentTarget.value = '';
        }}
      />
      {dialog === 'details' && <DetailsDialog onClose={onClose} />}
      {dialog === 'open' && <OpenDialog onClose={onClose} />}
      {dialog === 'share' && <ShareDialog onClose={onClose} />}
      {maps[0] && (
        <ImportDialog
          key={maps.length}
          map={maps[0]}
          more={maps.length - 1}
          onDone={() => setMaps(maps.slice(1))}
          onClose={() => setMaps([])}
        />
      )}
    </div>
  );
}
