import type { ReactElement } from 'react';
import type { Pace } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { TEMPOS, type Speed } from '../app/settings.ts';
import { speeds } from '../play/preferences.tsx';
import { Select, type Item } from '../ui/index.ts';
import { describeSeconds } from './durations.ts';
import styles from './online.module.css';

const TURN_SECONDS = [30, 60, 120, 300, 900, 3600, 86_400, 259_200];
const NORMAL_PAUSE_MS = 1000;

export function paceAt(speed: Speed): Pace {
  return { turnSeconds: null, botPauseMs: Math.round(TEMPOS[speed] * NORMAL_PAUSE_MS) };
}

const TIMERS: readonly Item[] = [
  { value: '', label: 'No limit' },
  ...TURN_SECONDS.map((seconds) => ({ value: String(seconds), label: describeSeconds(seconds) })),
];

const pauses = (): Item[] => speeds().map(({ value, label }) => ({ value: String(paceAt(value).botPauseMs), label }));

export function PaceFields({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }): ReactElement {
  return (
    <div className={styles.pair}>
      <Select
        label={t('Time for each decision')}
        items={TIMERS}
        value={String(pace.turnSeconds ?? '')}
        onChange={(value) => onChange({ ...pace, turnSeconds: value ? Number(value) : null })}
      />
      <Select
        label={t('Speed of bots')}
        items={pauses()}
        value={String(pace.botPauseMs)}
        onChange={(value) => onChange({ ...pace, botPauseMs: Number(value) })}
      />
    </div>
  );
}
