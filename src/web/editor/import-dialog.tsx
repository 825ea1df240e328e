import { useState, type ReactElement } from 'react';
import { ArenaPicture } from '../../art/slagpit/index.ts';
import { DIRECTIONS, PLAIN_TILES } from '../../games/slagpit/arena/index.ts';
import type { Imported } from '../../importers/index.ts';
import { Button, Dialog, report, Select } from '../ui/index.ts';
import styles from './editor.module.css';
import type { Importer } from './picked-files.ts';
import { open, save } from './store.ts';
import { titled } from './tools.ts';

const MOST_LISTED = 120;

const PIECES = [
  ...['nothing', 'wall', 'door', 'window', 'cliff', ...PLAIN_TILES, 'spawn', 'red spawn', 'blue spawn'],
  ...['red flag base', 'blue flag base', 'teleporter', 'laser trigger', 'laser field'],
  ...DIRECTIONS.map((direction) => `belt ${direction}`),
];
const MEANINGS = [{ value: '', label: 'As imported' }, ...PIECES.map((value) => ({ value, label: titled(value) }))];

export interface Picked {
  readonly importer: Importer;
  /** The map with no names mapped by hand. */
  readonly first: Imported;
}

/** Shows what an import made of a file, and lets its unknown names be mapped, before the open arena is touched. */
export function ImportDialog({ importer, first, onClose }: Picked & { onClose: () => void }): ReactElement {
  const [meanings, setMeanings] = useState<Readonly<Record<string, string>>>({});
  const [{ arena, warnings }, setImported] = useState(first);
  const map = (label: string, piece: string) => {
    const next = Object.fromEntries(Object.entries({ ...meanings, [label]: piece }).filter(([, value]) => value));
    try {
      setImported(importer(next));
      setMeanings(next);
    } catch (error) {
      report(error);
    }
  };
  const accept = () => {
    open(arena);
    save();
    onClose();
  };

  return (
    <Dialog
      title={`Import ${arena.name}`}
      wide
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={accept}>
          Open in the editor
        </Button>
      }
    >
      <div className={styles.imported}>
        <figure>
          <ArenaPicture arena={arena} />
          <figcaption>
            {arena.width} × {arena.height} squares
          </figcaption>
        </figure>
        <div>
          {first.unmapped.length > 0 && <h3>What do these stand for?</h3>}
          <div className={styles.settings}>
            {first.unmapped.slice(0, MOST_LISTED).map(({ label, sort, count }) => (
              <Select
                key={label}
                label={`${titled(sort)} “${label}” × ${count}`}
                items={MEANINGS}
                value={Object.hasOwn(meanings, label) ? (meanings[label] ?? '') : ''}
                onChange={(piece) => map(label, piece)}
              />
            ))}
          </div>
          <h3>{warnings.length > 0 ? 'Dropped, clipped or guessed' : 'Nothing was dropped or guessed'}</h3>
          <ul>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  );
}
