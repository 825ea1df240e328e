import type { ReactElement } from 'react';
import type { Pace } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { TEMPOS, type Speed } from '../app/settings.ts';
import { speeds } from '../play/preferences.tsx';
import { Select, Stack, Switch, type Item } from '../ui/index.ts';
import { describeSeconds } from './durations.ts';
import styles from './online.module.css';

const TURN_SECONDS = [30, 60, 120, 300, 900, 3600, 86_400, 259_200];
const RESERVE_SECONDS = [60, 300, 600, 1800, 7200, 86_400, 259_200, 604_800];
const NORMAL_PAUSE_MS = 1000;

export function paceAt(speed: Speed): Pace {
  return { turnSeconds: null, botPauseMs: Math.round(TEMPOS[speed] * NORMAL_PAUSE_MS) };
}

const lengths = (seconds: readonly number[]): Item[] =>
  seconds.map((each) => ({ value: String(each), label: describeSeconds(each) }));

const pauses = (): Item[] => speeds().map(({ value, label }) => ({ value: String(paceAt(value).botPauseMs), label }));

export function PaceFields({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }): ReactElement {
  const { turnSeconds, reserveSeconds, botPauseMs } = pace;
  const isByTurn = turnSeconds !== null && reserveSeconds !== undefined;
  const usualReserve = RESERVE_SECONDS.find((seconds) => seconds >= 2 * (turnSeconds ?? 0));
  return (
    <Stack>
      <div className={styles.pair}>
        <Select
          label={isByTurn ? t('Time for each turn') : t('Time for each decision')}
          items={[{ value: '', label: t('No limit') }, ...lengths(TURN_SECONDS)]}
          value={String(turnSeconds ?? '')}
          onChange={(value) =>
            onChange(value ? { ...pace, turnSeconds: Number(value) } : { turnSeconds: null, botPauseMs })
          }
        />
        <Select
          label={t('Speed of bots')}
          items={pauses()}
          value={String(botPauseMs)}
          onChange={(value) => onChange({ ...pace, botPauseMs: Number(value) })}
        />
      </div>
      {turnSeconds !== null && (
        <Switch
          label={t('One clock for the whole turn')}
          value={isByTurn}
          onChange={(on) => onChange({ ...pace, reserveSeconds: on ? usualReserve : undefined })}
        />
      )}
      {isByTurn && (
        <Select
          label={t('Reserve for the whole game')}
          items={[{ value: '0', label: t('No reserve') }, ...lengths(RESERVE_SECONDS)]}
          value={String(reserveSeconds)}
          onChange={(value) => onChange({ ...pace, reserveSeconds: Number(value) })}
        />
      )}
    </Stack>
  );
}
