import { useState, type MouseEvent, type ReactElement } from 'react';
import { ArenaPicture, CELL } from '../../art/slagpit/index.ts';
import {
  DIRECTIONS,
  edgeNamed,
  pieceTitle,
  tileNamed,
  PLAIN_TILES,
  squareAt,
  squareName,
} from '../../games/slagpit/arena/index.ts';
import type { Imported, ImportOptions, TilePicture } from '../../importers/index.ts';
import { capitalised, msg, must } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { Button, Dialog, report, Select } from '../ui/index.ts';
import styles from './import-dialog.module.css';
import type { PickedMap } from './picked-files.ts';
import { open, save } from './store.ts';

const THUMBNAIL = 40;
const MOST_LISTED = 120;

/** Pieces by the names that the importers read, which are English in every language. */
const PIECES = [
  ...['wall', 'door', 'window', 'cliff', ...PLAIN_TILES, 'spawn', 'red spawn', 'blue spawn'],
  ...['red flag base', 'blue flag base', 'teleporter', ...DIRECTIONS.map((direction) => `belt ${direction}`)],
].map((value) => ({ value, label: pieceTitle(must(tileNamed(value) ?? edgeNamed(value))) }));

const MEANINGS = [
  { value: '', label: msg('As imported') },
  { value: 'nothing', label: msg('nothing') },
  ...PIECES,
  { value: 'laser trigger', label: msg('laser trigger') },
  { value: 'laser field', label: msg('laser field') },
].map(({ value, label }) => ({ value, label: capitalised(label) }));

interface ImportProps {
  map: PickedMap;
  /** How many maps wait behind this one. */
  more: number;
  /** This map was opened or skipped. */
  onDone: () => void;
  onClose: () => void;
}

/** Shows what an import made of a file, and lets its guesses be put right, before the open arena is touched. */
export function ImportDialog({ map, more, onDone, onClose }: ImportProps): ReactElement {
  const [{ options, imported }, setState] = useState<{ options: ImportOptions; imported: Imported }>({
    options: {},
    imported: map.first,
  });
  const { arena, warnings, regions = [], ground } = imported;
  const { meanings = {} } = options;
  const size = { width: arena.width, height: arena.height };
  const unmapped = map.first.unmapped.slice(0, MOST_LISTED);
  const lacking = new Set(
    unmapped.flatMap(({ picture }) => (picture && !map.picture(picture.file) ? picture.file : [])),
  );
  const retry = (next: ImportOptions) => {
    try {
      setState({ options: next, imported: map.import(next) });
    } catch (error) {
      report(error);
    }
  };
  const mean = (label: string, piece: string) =>
    retry({
      meanings: Object.fromEntries(Object.entries({ ...meanings, [label]: piece }).filter(([, value]) => value)),
    });
  const tapGround = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const toArt = currentTarget.querySelector('svg')?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toArt);
    const square = squareAt(arena, Math.floor(x / CELL), Math.floor(y / CELL));
    if (square !== undefined) retry({ ground: [squareName(arena, square)] });
  };
  const accept = () => {
    open(arena);
    save();
    onDone();
  };

  return (
    <Dialog
      title={t('Import {name}{more, plural, =0 {} other {, then # more}}', { name: arena.name, more })}
      wide
      onClose={onClose}
      actions={
        <>
          {more > 0 && <Button onClick={onDone}>{t('Skip')}</Button>}
          <Button variant="primary" onClick={accept}>
            {more > 0 ? t('Keep, and see the next') : t('Open in the editor')}
          </Button>
        </>
      }
    >
      <div className={styles.imported}>
        <figure data-tappable={regions.length > 1} onClick={regions.length > 1 ? tapGround : undefined}>
          <ArenaPicture arena={arena} coordinates={regions.length > 1} />
          <figcaption>
            {regions.length > 1
              ? t('{width} × {height} squares. Tap the side of the walls that is ground.', size)
              : t('{width} × {height} squares', size)}
          </figcaption>
        </figure>
        <div>
          {regions.length > 1 && (
            <Select
              label={t('Ground')}
              items={regions.map(({ square, size }) => ({
                value: square,
                label: t('{size, plural, one {# square} other {# squares}}, from {square}', { size, square }),
              }))}
              value={ground ?? ''}
              onChange={(square) => retry({ ground: [square] })}
            />
          )}
          {unmapped.length > 0 && <h3>{t('What do these stand for?')}</h3>}
          {lacking.size > 0 && (
            <p>
              {t('To see the tiles, pick {files} together with the map.', {
                files: [...lacking].slice(0, 3).join(', '),
              })}
            </p>
          )}
          <div className={styles.labels}>
            {unmapped.map(({ label, sort, count, picture }) => (
              <div key={label}>
                {picture && <Thumbnail {...picture} address={map.picture(picture.file)} />}
                <Select
                  label={t('{sort, select, layer {Layer} tile {Tile} other {Object}} “{label}” × {count}', {
                    sort,
                    label,
                    count,
                  })}
                  items={MEANINGS}
                  value={Object.hasOwn(meanings, label) ? (meanings[label] ?? '') : ''}
                  onChange={(piece) => mean(label, piece)}
                />
              </div>
            ))}
          </div>
          <h3>{warnings.length > 0 ? t('Dropped, clipped or guessed') : t('Nothing was dropped or guessed')}</h3>
          <ul>
            {warnings.map(inWords).map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  );
}

/** One tile, cut from its tileset's picture. */
function Thumbnail({
  address,
  x,
  y,
  width,
  height,
}: TilePicture & { address: string | undefined }): ReactElement | null {
  if (!address) return null;
  const scale = THUMBNAIL / Math.max(width, height);
  return (
    <span className={styles.thumbnail} style={{ width: THUMBNAIL, height: THUMBNAIL }}>
      <img src={address} alt="" style={{ width, height, scale, objectPosition: `${-x}px ${-y}px` }} />
    </span>
  );
}
