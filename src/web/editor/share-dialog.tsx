import { strToU8, zipSync } from 'fflate';
import { useMemo, type ReactElement } from 'react';
import { ARENA_EXTENSION, arenaCode, wordsOf, writeArena } from '../../games/slagpit/arena/index.ts';
import { exportTiled } from '../../importers/tiled/export.ts';
import { MAX_CODE } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { addressOf } from '../app/location.ts';
import { Button, CopyField, Dialog, download, Notice, Row } from '../ui/index.ts';
import { useEditor } from './store.ts';

export function ShareDialog({ onClose }: { onClose: () => void }): ReactElement {
  const arena = useEditor((editor) => editor.arena);
  const code = useMemo(() => arenaCode(arena), [arena]);
  const stem = wordsOf(arena.name).join('-') || 'arena';
  const downloadTiled = () => {
    const { map, picture } = exportTiled(arena);
    const zip = zipSync({ [`${stem}.tmx`]: strToU8(map), [picture.name]: strToU8(picture.text) });
    download(`${stem}-tiled.zip`, zip.slice(), 'application/zip');
  };
  return (
    <Dialog title={t('Share {name}', { name: arena.name })} onClose={onClose}>
      {code.length <= MAX_CODE ? (
        <CopyField label={t('A link that holds the whole arena')} value={addressOf(`/editor?map=${code}`)} />
      ) : (
        <Notice>{t('This arena is too intricate to fit in a link. Share its file.')}</Notice>
      )}
      <Row>
        <Button icon="download" onClick={() => download(stem + ARENA_EXTENSION, writeArena(arena))}>
          {t('Arena file')}
        </Button>
        <Button icon="download" onClick={downloadTiled}>
          {t('Tiled map and tileset')}
        </Button>
      </Row>
    </Dialog>
  );
}
