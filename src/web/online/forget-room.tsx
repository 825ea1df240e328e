import { useState, type ReactElement } from 'react';
import type { RoomSummary } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { Button, Dialog, report, Select } from '../ui/index.ts';
import { forget, recall } from './memory.ts';
import { pushNoMoreFrom } from './push.ts';
import { api } from './server.ts';

interface ForgetRoomProps {
  room: RoomSummary;
  onClose: (isForgotten: boolean) => void;
}

/** Asks before this device gives up its place in a room. A host hands over first, and keeps the room if that fails. */
export function ForgetRoom({ room: { code, heirs }, onClose }: ForgetRoomProps): ReactElement {
  const [chosen, choose] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const heir = heirs.find(({ holder }) => String(holder) === chosen) ?? heirs[0];
  const leave = async (): Promise<void> => {
    const ticket = { code, token: recall(code).token ?? '' };
    await pushNoMoreFrom(ticket);
    if (heir) await api.command(ticket, { type: 'host', seat: heir.seat, holder: heir.holder });
    forget(code);
    onClose(true);
  };
  const confirm = (): void => {
    setBusy(true);
    void leave()
      .catch(report)
      .finally(() => setBusy(false));
  };
  return (
    <Dialog
      title={t('Forget room {code}?', { code })}
      onClose={() => onClose(false)}
      actions={
        <>
          <Button variant="danger" disabled={isBusy} onClick={confirm}>
            {heir ? t('Hand over and forget it') : t('Forget it')}
          </Button>
          <Button variant="primary" onClick={() => onClose(false)}>
            {t('Keep it')}
          </Button>
        </>
      }
    >
      <p>{t('The room stays, but this device loses its seat there. Only the host can give that back.')}</p>
      {heir && (
        <Select
          label={t('The new host')}
          items={heirs.map(({ holder, name }) => ({ value: String(holder), label: name }))}
          value={String(heir.holder)}
          onChange={choose}
        />
      )}
    </Dialog>
  );
}
