import { useState, type ReactElement, type ReactNode } from 'react';
import type { Seat, SeatInput } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { namesOf } from '../games/words.ts';
import type { MatchClient, Snapshot } from '../match/client.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, ButtonLink, Confirm, Dialog, LanguageChoices, report, Row, Select, Stack } from '../ui/index.ts';
import { SpeedChoices } from './preferences.tsx';

interface MenuProps {
  client: MatchClient;
  snapshot: Snapshot;
  onClose: () => void;
  children?: ReactNode;
}

export function exportSave(client: MatchClient): void {
  client.exportSave().then((save) => downloadSave(client.getSnapshot().view.game, save), report);
}

export function Menu({ client, snapshot: { view, seats }, onClose, children }: MenuProps): ReactElement {
  const [conceding, setConceding] = useState<Seat>();
  const send = (input: SeatInput): void => void client.submit(input).catch(report);
  const seat = seats.find((each) => each === view.viewer && !view.seats[each]?.conceded && !view.outcome);

  if (conceding !== undefined) {
    const concede = (): void => {
      send({ type: 'concede', seat: conceding });
      onClose();
    };
    return (
      <Confirm
        title={t('Concede as {name}?', { name: namesOf(view, conceding) })}
        yes={t('Concede')}
        no={t('Play on')}
        onYes={concede}
        onNo={onClose}
      >
        {t('You can then no longer win, and this cannot be undone.')}
      </Confirm>
    );
  }

  return (
    <Dialog title={t('Menu')} onClose={onClose}>
      <SpeedChoices />
      {seat !== undefined && view.orders.length > 0 && (
        <Stack>
          <h3>{t('Standing orders for {name}', { name: namesOf(view, seat) })}</h3>
          {view.orders.map(({ question, label, policy, policies }) => (
            <Select
              key={question}
              label={label}
              items={policies.map((each) => ({ value: each.id, label: each.label }))}
              value={policy}
              onChange={(value) => send({ type: 'order', seat, question, policy: value })}
            />
          ))}
        </Stack>
      )}
      {children}
      <LanguageChoices />
      <Row>
        <Button icon="download" onClick={() => exportSave(client)}>
          {t('Export save')}
        </Button>
        <ButtonLink icon="plus" to={`/new/${view.game}`}>
          {t('New game')}
        </ButtonLink>
        {seat !== undefined && (
          <Button variant="danger" icon="flag" onClick={() => setConceding(seat)}>
            {t('Concede')}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}
