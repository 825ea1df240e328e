import type { ReactElement, ReactNode } from 'react';
import { downloadSave } from '../match/save-file.ts';
import { Button, ButtonLink, Dialog, report, Row } from '../ui/index.ts';
import type { TableClient } from './taps.ts';

interface MenuProps {
  client: TableClient;
  onClose: () => void;
  children?: ReactNode;
}

export function Menu({ client, onClose, children }: MenuProps): ReactElement {
  const { game } = client.getSnapshot().view;
  return (
    <Dialog title="Menu" onClose={onClose}>
      {children}
      <Row>
        <Button
          icon="download"
          onClick={() => void client.exportSave().then((save) => downloadSave(game, save), report)}
        >
          Export
        </Button>
        <ButtonLink icon="plus" to={`/companion/${game}`}>
          New table
        </ButtonLink>
      </Row>
    </Dialog>
  );
}
