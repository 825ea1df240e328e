import { useCallback, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { exportMatch, readCard, stepBack } from '../match/local/index.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, Failure, report, useLoaded } from '../ui/index.ts';

/** A stored game that cannot be opened can still be exported, or taken back to where it could. */
export function Rescue({ id, error }: { id: string; error: unknown }): ReactElement {
  const { value: card } = useLoaded(useCallback(() => readCard(id), [id]));
  return (
    <Failure error={error}>
      {card && (
        <>
          <Button
            icon="download"
            onClick={() => void exportMatch(id).then((save) => downloadSave(card.game, save), report)}
          >
            {t('Export save')}
          </Button>
          <Button icon="undo" onClick={() => void stepBack(id).then(() => location.reload(), report)}>
            {t('Undo the last choice')}
          </Button>
        </>
      )}
    </Failure>
  );
}
