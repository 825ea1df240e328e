import { useRef, type ReactElement, type ReactNode } from 'react';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import type { Draft, RuleChoice } from '../games/screen.ts';
import { RulePicker, type RulePickerProps } from '../rules/rule-picker.tsx';
import { Button, Choices, Stack, Switch, toast } from '../ui/index.ts';
import { withMode, withShared } from './draft.ts';
import { SeatList } from './seat-list.tsx';
import styles from './setup.module.css';
import { Tweaks } from './tweaks.tsx';

export interface SetupFormProps extends Playable, Pick<RulePickerProps, 'extra' | 'linkTo'> {
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Whether people may take seats, as well as bots. */
  people?: boolean;
  /** Whether people will join from their own devices, and bring their own names. */
  online?: boolean;
  /** Further controls, beneath the players. */
  children?: ReactNode;
}

/** The mode, the players, the game's own settings and the house rules. */
export function SetupForm(props: SetupFormProps): ReactElement {
  const { definition, screen, draft, onChange, extra, linkTo, children } = props;
  const { Settings } = screen;
  const rulesHeading = useRef<HTMLHeadingElement>(null);
  const goToRules = (): void => {
    rulesHeading.current?.scrollIntoView();
    rulesHeading.current?.focus();
  };
  const changeRules = (choice: RuleChoice, modeOfFile?: string): void => {
    if (modeOfFile === undefined) return onChange({ ...draft, ...choice });
    const loaded = withShared(definition, draft, { ...choice, mode: modeOfFile });
    onChange(loaded.draft);
    if (loaded.putAside) toast(loaded.putAside, { tone: 'error' });
  };
  return (
    <div className={styles.form}>
      <Stack className={styles.table}>
        <Button className={styles.toRules} icon="down" onClick={goToRules}>
          {t('Go to the house rules')}
        </Button>
        <Section title={t('Mode')}>
          <Choices
            label={t('Mode')}
            hideLabel
            items={definition.modes.map(({ id, title, text }) => ({ value: id, label: title, text }))}
            value={draft.mode}
            onChange={(mode) => onChange(withMode(definition, draft, mode))}
          />
        </Section>
        <Section title={t('Players')}>
          <SeatList {...props} />
          {children}
        </Section>
        {Settings && <Settings definition={definition} draft={draft} onChange={onChange} />}
        <Section title={t('Tweak the game')}>
          <Switch
            label={t('Classic tuning')}
            value={draft.settings.tuning === 'classic'}
            onChange={(on) =>
              onChange({ ...draft, settings: { ...draft.settings, tuning: on ? 'classic' : undefined } })
            }
          >
            {t('The numbers and base rules of the first release.')}
          </Switch>
          <Tweaks definition={definition} draft={draft} onChange={onChange} />
        </Section>
      </Stack>
      <Stack>
        <h2 ref={rulesHeading} tabIndex={-1}>
          {t('House rules')}
        </h2>
        <RulePicker
          game={definition}
          mode={draft.mode}
          value={draft}
          presets={screen.presets}
          extra={extra}
          linkTo={linkTo}
          onChange={changeRules}
        />
      </Stack>
    </div>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack>
      <h2>{title}</h2>
      {children}
    </Stack>
  );
}
