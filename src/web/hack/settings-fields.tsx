import type { ReactElement } from 'react';
import { msg, type Text } from '../../kernel/index.ts';
import { DIFFICULTIES, SECONDS, type HackSettings, type Timing } from '../../puzzles/index.ts';
import { t } from '../app/language.ts';
import { Choices, Switch, type Item } from '../ui/index.ts';

interface SettingsFieldsProps {
  settings: HackSettings;
  disabled: boolean;
  onChange: (settings: HackSettings) => void;
}

const DIFFICULTY_LABELS = { normal: msg('Normal'), hard: msg('Hard'), extreme: msg('Extreme') };
const timed = (label: Text, seconds: number): Text => msg('{label}, {seconds} s', { label, seconds });
const TIMINGS: Item<Timing>[] = [
  { value: 'difficulty', label: msg('By difficulty') },
  { value: 'slideshow', label: timed(msg('Slideshow'), SECONDS.slideshow.limit) },
  { value: 'untimed', label: msg('Untimed') },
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
                label: timed(DIFFICULTY_LABELS[value], SECONDS.difficulty[value]),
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
