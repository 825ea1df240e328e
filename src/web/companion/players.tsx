import type { ReactElement } from 'react';
import { SETUP_LIMITS, type Mode, type SeatSetup } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { sitsOut } from '../setup/draft.ts';
import { Button, IconButton, TextField } from '../ui/index.ts';
import styles from './setup-page.module.css';

interface PlayersProps {
  mode: Mode;
  seats: readonly SeatSetup[];
  onChange: (seats: readonly SeatSetup[]) => void;
}

export function Players({ mode, seats, onChange }: PlayersProps): ReactElement {
  return (
    <>
      {seats.map((seat, index) => (
        <div key={index} className={styles.player}>
          <TextField
            label={t('Player {index}', { index: index + 1 })}
            hideLabel
            placeholder={t('Player {index}', { index: index + 1 })}
            maxLength={SETUP_LIMITS.nameLength}
            value={seat.name}
            onChange={(name) => onChange(seats.with(index, { ...seat, name }))}
          />
          <IconButton
            icon="close"
            label={t('Remove player {index}', { index: index + 1 })}
            disabled={seats.length <= mode.seats.min}
            onClick={() => onChange(seats.toSpliced(index, 1))}
          />
          {index >= mode.seats.max && <small>{sitsOut(mode)}</small>}
        </div>
      ))}
      {seats.length < mode.seats.max && (
        <Button icon="plus" onClick={() => onChange([...seats, { name: '', player: 'human' }])}>
          {t('Add a player')}
        </Button>
      )}
    </>
  );
}
