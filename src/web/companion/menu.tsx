import { useState, type ReactElement } from 'react';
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
        title="Export every secret?"
        onClose={onClose}
        actions={
          <>
            <Button onClick={onClose}>Cancel</Button>
            <Button variant="primary" icon="download" onClick={download}>
              Export it all
            </Button>
          </>
        }
      >
        <p>
          The file holds the whole table: whatever lies face down, and every card and roll that the app has yet to deal.
          Tell the others before you open it during a game.
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <Row>
        <Button icon="download" onClick={guest ? download : () => setWarning(true)}>
          {guest ? 'Export what I have seen' : 'Export'}
        </Button>
        <ButtonLink icon="plus" to={`/companion/${game}`}>
          New table
        </ButtonLink>
      </Row>
    </Dialog>
  );
}
