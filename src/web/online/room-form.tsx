import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Proposal } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { problemWith, requestOf } from '../setup/draft.ts';
import { SetupForm } from '../setup/setup-form.tsx';
import { Cautions, StartBar } from '../setup/start-bar.tsx';
import { Button, report } from '../ui/index.ts';
import { NameField } from './name-field.tsx';
import styles from './online.module.css';

interface RoomFormProps {
  playable: Playable;
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Whether to ask this person's own name first. */
  askName?: boolean;
  /** Something to know before going ahead. */
  warning?: string;
  /** The words on its main button. */
  action: string;
  onSubmit: (proposal: Proposal) => Promise<void>;
  onCancel?: () => void;
  children?: ReactNode;
}

/** The set-up form, for a room in which each person brings their own name. */
export function RoomForm({
  playable,
  draft,
  onChange,
  askName,
  warning,
  action,
  onSubmit,
  onCancel,
  children,
}: RoomFormProps): ReactElement {
  const { definition } = playable;
  const [busy, setBusy] = useState(false);
  const problem = useMemo(() => problemWith(definition, draft), [definition, draft]);
  const submit = (): void => {
    if (problem !== undefined || busy) return;
    setBusy(true);
    const seats = draft.seats.map(({ from, ...seat }, index) => ({
      ...seat,
      name: seat.player === 'human' ? '' : seat.name.trim() || t('Bot {index}', { index: index + 1 }),
    }));
    onSubmit(requestOf(definition, { ...draft, seats }))
      .catch(report)
      .finally(() => setBusy(false));
  };
  return (
    <>
      {askName && (
        <div className={styles.pair}>
          <NameField onEnter={submit} />
        </div>
      )}
      <SetupForm {...playable} draft={draft} onChange={onChange} online>
        {children}
      </SetupForm>
      <StartBar problem={problem}>
        <Cautions {...playable} draft={draft} onChange={onChange} />
        {warning && (
          <span className={styles.next} role="status">
            {warning}
          </span>
        )}
        {onCancel && <Button onClick={onCancel}>{t('Cancel')}</Button>}
        <Button variant="primary" size="large" disabled={problem !== undefined || busy} onClick={submit}>
          {action}
        </Button>
      </StartBar>
    </>
  );
}
