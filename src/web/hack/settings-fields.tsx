import type { ReactElement } from 'react';
import { DIFFICULTIES, SECONDS, type HackSettings, type Timing } from '../../puzzles/index.ts';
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
        label="Puzzle"
        items={[
          { value: 'word-search', label: 'Word search' },
          { value: 'deduction', label: 'Deduction' },
        ]}
        {...field('puzzle')}
      />
      {settings.puzzle === 'deduction' ? (
        <>
          <Choices
            label="Clues count letters"
            items={[
              { value: 'shared', label: 'Shared' },
              { value: 'positional', label: 'In the right place' },
            ]}
            {...field('likeness')}
          />
          <Switch
            label="Untimed"
            value={settings.timing === 'untimed'}
            disabled={disabled}
            onChange={(untimed) => onChange({ ...settings, timing: untimed ? 'untimed' : 'difficulty' })}
          />
        </>
      ) : (
        <>
          <Choices label="Timing" items={TIMINGS} {...field('timing')} />
          {settings.timing === 'difficulty' && (
            <Choices
              label="Difficulty"
              items={DIFFICULTIES.map((value) => ({
                value,
                label: `${DIFFICULTY_LABELS[value]}, ${SECONDS.difficulty[value]} s`,
              }))}
              {...field('difficulty')}
            />
          )}
          <Switch label="Show the word" {...field('showWord')} />
        </>
      )}
    </>
  );
}
