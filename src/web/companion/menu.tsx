import { useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, ButtonLink, Dialog, report, Row } from '../ui/index.ts';
import type { TableClient } from './taps.ts';

interface MenuProps {
  client: TableClient;
  guest?: boolean;
  onClose: () => void;
}

export function Menu({ client, guest, onClose }: MenuProps): ReactElement {
  const { game } = client.getSnapshot().view;
  const [warning, setWarning] = useState(false);
  const download = (): void =>
    void client
      .exportSave()
      .then((save) => downloadSave(game, save))
      .then(onClose, report);
  if (warning) {
    return (
      <Dialog
        key="warning"
        title={t('Export every secret?')}
        onClose={onClose}
        actions={
          <>
            <Button onClick={onClose}>{t('Cancel')}</Button>
            <Button variant="primary" icon="download" onClick={download}>
              {t('Export it all')}
            </Button>
          </>
        }
      >
        <p>
          {t(
            'The file holds the whole table: whatever lies face down, and every card and roll that the app has yet to deal. Tell the others before you open it during a game.',
          )}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={t('Menu')} onClose={onClose}>
      <Row>
        <Button icon="download" onClick={guest ? download : () => setWarning(true)}>
          {guest ? t('Export what I have seen') : t('Export')}
        </Button>
        <ButtonLink icon="plus" to={`/companion/${game}`}>
          {t('New table')}
        </ButtonLink>
      </Row>
    </Dialog>
  );
}
