import type { ReactElement } from 'react';
import { hasLeft } from '../../companion/index.ts';
import { SETUP_LIMITS, type Mode, type SeatSetup } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { sitsOut } from '../setup/draft.ts';
import { Button, IconButton, Switch, TextField } from '../ui/index.ts';
import styles from './setup-page.module.css';

interface PlayersProps {
  mode: Mode;
  seats: readonly SeatSetup[];
  /** How many of them have already sat down. Those can leave, but their seats stay. */
  seated?: number;
  onChange: (seats: readonly SeatSetup[]) => void;
}

export function Players({ mode, seats, seated = 0, onChange }: PlayersProps): ReactElement {
  const present = (some: readonly SeatSetup[]): number => some.filter((seat) => !hasLeft(seat)).length;
  return (
    <>
      {seats.map((seat, index) => (
        <div key={index} className={styles.player}>
          <TextField
            label={t('Player {seat}', { seat: index + 1 })}
            hideLabel
            placeholder={t('Player {seat}', { seat: index + 1 })}
            maxLength={SETUP_LIMITS.nameLength}
            value={seat.name}
            onChange={(name) => onChange(seats.with(index, { ...seat, name }))}
          />
          {index < seated ? (
            <Switch
              label={t('At the table: {name}', { name: seat.name })}
              hideLabel
              value={!hasLeft(seat)}
              onChange={(stays) => onChange(seats.with(index, { ...seat, picks: { left: !stays } }))}
            />
          ) : (
            <IconButton
              icon="close"
              label={t('Remove player {index}', { index: index + 1 })}
              disabled={seats.length <= mode.seats.min}
              onClick={() => onChange(seats.toSpliced(index, 1))}
            />
          )}
          {!hasLeft(seat) && present(seats.slice(0, index)) >= mode.seats.max && <small>{sitsOut(mode)}</small>}
        </div>
      ))}
      {present(seats) < mode.seats.max && seats.length < SETUP_LIMITS.seats && (
        <Button icon="plus" onClick={() => onChange([...seats, { name: '', player: 'human' }])}>
          {t('Add a player')}
        </Button>
      )}
    </>
  );
}
