import type { ReactElement } from 'react';
import { t } from '../app/language.ts';
import { TEMPOS, useSettings, type Settings, type Speed } from '../app/settings.ts';
import type { GameScreen } from '../games/screen.ts';
import { Choices, Select, Switch, useMedia, type Item } from '../ui/index.ts';

export const speeds = (): Item<Speed>[] => [
  { value: 'slow', label: t('Slow') },
  { value: 'normal', label: t('Normal') },
  { value: 'fast', label: t('Fast') },
  { value: 'instant', label: t('Instant') },
];

const setSpeed = (speed: Speed): void => useSettings.setState({ speed });

export function SpeedChoices(): ReactElement {
  const speed = useSettings((settings) => settings.speed);
  return <Choices label={t('Speed of bots and animations')} items={speeds()} value={speed} onChange={setSpeed} />;
}

export function SpeedSelect({ hideLabel }: { hideLabel: boolean }): ReactElement {
  const speed = useSettings((settings) => settings.speed);
  return <Select label={t('Speed')} hideLabel={hideLabel} items={speeds()} value={speed} onChange={setSpeed} />;
}

export type Curtaining = ReturnType<GameScreen['curtain']>;
export type Hands = Pick<Settings, 'openHands' | 'openRivalHands'>;

export const hasOpenHands = (curtain: Curtaining, { openHands, openRivalHands }: Hands): boolean =>
  curtain === 'never' || (curtain === 'optional' ? openHands : openRivalHands);

export function OpenHandsSwitch({ curtain }: { curtain: Curtaining }): ReactElement | null {
  const value = useSettings((settings) => hasOpenHands(curtain, settings));
  if (curtain === 'never') return null;
  const areRivals = curtain === 'usual';
  return (
    <Switch
      label={t('Open hands')}
      value={value}
      onChange={(on) => useSettings.setState(areRivals ? { openRivalHands: on } : { openHands: on })}
    >
      {areRivals
        ? t(
            'No curtain between turns: everyone at this screen sees cards, items and traps. Only objectives stay secret.',
          )
        : t('Everyone at this screen may see everyone’s cards, so there is no curtain between turns.')}
    </Switch>
  );
}

/** What a board multiplies the length of its animations by. */
export function useTempo(): number {
  const speed = useSettings((settings) => settings.speed);
  return useMedia('(prefers-reduced-motion: reduce)') ? 0 : TEMPOS[speed];
}
