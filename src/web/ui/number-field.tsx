import { useEffect, useRef, useState, type ReactElement } from 'react';
import { I18nProvider } from 'react-aria-components/I18nProvider';
import { Button, Group, Input, Label, NumberField as AriaNumberField } from 'react-aria-components/NumberField';
import { t } from '../app/language.ts';
import { deviceLocale } from '../app/phrases.ts';
import buttons from './button.module.css';
import styles from './fields.module.css';
import type { FieldProps } from './fields.tsx';
import { Icon } from './icon.tsx';

/** A fraction may be typed, and is refused. If its point were dropped instead, 2.5 would read as 25. */
const FORMAT = { useGrouping: false };

/**
 * A whole number, stepped or typed. What is typed counts once the field is left or Enter is pressed. A number that is
 * out of range stays on show with the reason, and never reaches `onChange`.
 */
export function NumberField(props: FieldProps<number> & { min: number; max: number }): ReactElement {
  const { label, hideLabel, value, onChange, min, max, disabled } = props;
  const [typed, setTyped] = useState<{ number: number; over: number }>();
  const isRefused = (number: number): boolean => number < min || number > max || Math.abs(number % 1) > 0;
  const refused = typed?.over === value && isRefused(typed.number) ? typed.number : undefined;
  const commit = (number: number): void => {
    setTyped({ number, over: value });
    if (!isRefused(number) && !Number.isNaN(number) && number !== value) onChange(number);
  };

  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // An iPhone leaves the focus in a field when a button is tapped.
    const leave = (event: Event): void => {
      if (!group.current?.contains(event.target as Node)) group.current?.querySelector('input')?.blur();
    };
    document.addEventListener('pointerdown', leave, true);
    return () => document.removeEventListener('pointerdown', leave, true);
  }, []);

  return (
    <I18nProvider locale={deviceLocale()}>
      <AriaNumberField
        className={styles.field}
        value={refused ?? value}
        onChange={commit}
        minValue={min}
        maxValue={max}
        commitBehavior="validate"
        formatOptions={FORMAT}
        isInvalid={refused !== undefined}
        isDisabled={disabled}
        isWheelDisabled
        decrementAriaLabel={t('Less: {label}', { label })}
        incrementAriaLabel={t('More: {label}', { label })}
      >
        {({ state }) => (
          <>
            <Label className={hideLabel ? 'unseen' : styles.label}>{label}</Label>
            <Group ref={group} className={styles.stepper}>
              <Button slot="decrement" className={buttons.button} data-square>
                <Icon name="minus" />
              </Button>
              <Input className={styles.input} inputMode={min < 0 ? undefined : 'numeric'} />
              <Button slot="increment" className={buttons.button} data-square>
                <Icon name="plus" />
              </Button>
            </Group>
            {isRefused(state.numberValue) && (
              <small role="alert">{t('A whole number from {min} to {max}.', { min, max })}</small>
            )}
          </>
        )}
      </AriaNumberField>
    </I18nProvider>
  );
}
