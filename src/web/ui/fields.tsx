import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../kernel/index.ts';
import { inWords } from '../app/language.ts';
import styles from './fields.module.css';

export interface FieldProps<V> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  value: V;
  onChange: (value: V) => void;
  disabled?: boolean;
}

export interface Item<V extends string = string> {
  readonly value: V;
  readonly label: Text;
  /** A line beneath the label, which only `Choices` shows. */
  readonly text?: Text;
}

function Field({
  id,
  label,
  hideLabel,
  children,
}: {
  id: string;
  label: string;
  hideLabel?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'unseen' : styles.label}>
        {label}
      </label>
      {children}
    </div>
  );
}

export function TextField({
  label,
  hideLabel,
  onChange,
  ...input
}: FieldProps<string> & Omit<ComponentProps<'input'>, 'onChange'>): ReactElement {
  const id = useId();
  return (
    <Field id={id} label={label} hideLabel={hideLabel}>
      <input
        id={id}
        className={styles.input}
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </Field>
  );
}

/** Text of several lines. */
export function TextArea({
  label,
  hideLabel,
  onChange,
  ...area
}: FieldProps<string> & Omit<ComponentProps<'textarea'>, 'onChange'>): ReactElement {
  const id = useId();
  return (
    <Field id={id} label={label} hideLabel={hideLabel}>
      <textarea
        id={id}
        className={styles.input}
        rows={4}
        onChange={(event) => onChange(event.target.value)}
        {...area}
      />
    </Field>
  );
}

export function Select<V extends string>({
  label,
  hideLabel,
  items,
  onChange,
  ...select
}: FieldProps<V> & { items: readonly Item<V>[] }): ReactElement {
  const id = useId();
  return (
    <Field id={id} label={label} hideLabel={hideLabel}>
      <select id={id} className={styles.input} onChange={(event) => onChange(event.target.value as V)} {...select}>
        {items.map(({ value, label }) => (
          <option key={value} value={value}>
            {inWords(label)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** On or off. `children` describe it, beneath the label. */
export function Switch({
  label,
  hideLabel,
  value,
  onChange,
  disabled,
  children,
}: FieldProps<boolean> & { children?: ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className={styles.switch}>
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        aria-describedby={children ? `${id}-text` : undefined}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children && (
        <div id={`${id}-text`} className={styles.text}>
          {children}
        </div>
      )}
    </div>
  );
}

/** One of a few, all in sight: a row of chips, or of cards where the items have text. */
export function Choices<V extends string>({
  label,
  hideLabel,
  items,
  value,
  onChange,
  disabled,
}: Omit<FieldProps<V>, 'value'> & { value: V | undefined; items: readonly Item<V>[] }): ReactElement {
  const name = useId();
  return (
    <fieldset disabled={disabled}>
      <legend className={hideLabel ? 'unseen' : styles.label}>{label}</legend>
      <div className={items.some(({ text }) => text) ? styles.cards : styles.chips}>
        {items.map((item) => (
          <label key={item.value} className={styles.choice}>
            <input type="radio" name={name} checked={item.value === value} onChange={() => onChange(item.value)} />
            <b>{inWords(item.label)}</b>
            {item.text && <small>{inWords(item.text)}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
