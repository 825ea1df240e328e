import type { ReactElement } from 'react';
import { DIFFICULTIES, SECONDS, type HackSettings, type Timing } from '../../puzzles/index.ts';
import { t } from '../app/language.ts';
import { Choices, Switch, type Item } from '../ui/index.ts';

interface SettingsFieldsProps {
  settings: HackSettings;
  disabled: boolean;
  onChange: (settings: HackSettings) => void;
}

const DIFFICULTY_LABELS = { normal: 'Normal', hard: 'Hard', extreme: 'Extreme' };
const TIMINGS: Item<Timing>[] = [
  { value: 'difficulty', label: 'By difficulty' },
  { value: 'slideshow', label: `Slideshow, ${SECONDS.slideshow.limit} s` },
  { value: 'untimed', label: 'Untimed' },
];

/** The settings that bear on the chosen puzzle. */
export function SettingsFields({ settings, disabled, onChange }: SettingsFieldsProps): ReactElement {
  const field = <Name extends keyof HackSettings>(name: Name) => ({
    value: settings[name],
    disabled,
    onChange: (value: HackSettings[Name]) => onChange({ ...settings, [name]: value }),
  });
  return (
    <>
      <Choices
        label={t('Puzzle')}
        items={[
          { value: 'word-search', label: t('Word search') },
          { value: 'deduction', label: t('Deduction') },
        ]}
        {...field('puzzle')}
      />
      {settings.puzzle === 'deduction' ? (
        <>
          <Choices
            label={t('Clues count letters')}
            items={[
              { value: 'shared', label: t('Shared') },
              { value: 'positional', label: t('In the right place') },
            ]}
            {...field('likeness')}
          />
          <Switch
            label={t('Untimed')}
            value={settings.timing === 'untimed'}
            disabled={disabled}
            onChange={(untimed) => onChange({ ...settings, timing: untimed ? 'untimed' : 'difficulty' })}
          />
        </>
      ) : (
        <>
          <Choices label={t('Timing')} items={TIMINGS} {...field('timing')} />
          {settings.timing === 'difficulty' && (
            <Choices
              label={t('Difficulty')}
              items={DIFFICULTIES.map((value) => ({
                value,
                label: `${DIFFICULTY_LABELS[value]}, ${SECONDS.difficulty[value]} s`,
              }))}
              {...field('difficulty')}
            />
          )}
          <Switch label={t('Show the word')} {...field('showWord')} />
        </>
      )}
    </>
  );
}
