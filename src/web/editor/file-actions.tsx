import { useRef, useState, type ReactElement } from 'react';
import { Button, report } from '../ui/index.ts';
import { DetailsDialog } from './details-dialog.tsx';
import styles from './editor.module.css';
import { ImportDialog, type Picked } from './import-dialog.tsx';
import { OpenDialog } from './open-dialog.tsx';
import { importerOf } from './picked-files.ts';
import { ShareDialog } from './share-dialog.tsx';

/** The buttons that deal with the arena as a whole, and their dialogs. */
export function FileActions(): ReactElement {
  const [dialog, setDialog] = useState<'details' | 'open' | 'share' | Picked>();
  const input = useRef<HTMLInputElement>(null);
  const onClose = () => setDialog(undefined);
  async function pick([file, ...others]: File[]): Promise<void> {
    if (!file) return;
    const importer = await importerOf([file, ...others]);
    setDialog({ importer, first: importer({}) });
  }

  return (
    <div className={styles.actions}>
      <Button icon="sliders" onClick={() => setDialog('details')}>
        Name, size…
      </Button>
      <Button icon="link" onClick={() => setDialog('share')}>
        Share…
      </Button>
      <Button icon="map" onClick={() => setDialog('open')}>
        New, open…
      </Button>
      <Button
        icon="upload"
        title="Pick a map together with its tilesets and templates"
        onClick={() => input.current?.click()}
      >
        Import…
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          pick(Array.from(currentTarget.files ?? [])).catch(report);
          currentTarget.value = '';
        }}
      />
      {dialog === 'details' && <DetailsDialog onClose={onClose} />}
      {dialog === 'open' && <OpenDialog onClose={onClose} />}
      {dialog === 'share' && <ShareDialog onClose={onClose} />}
      {typeof dialog === 'object' && <ImportDialog {...dialog} onClose={onClose} />}
    </div>
  );
}
