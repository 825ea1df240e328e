import { useState, type ReactElement, type ReactNode } from 'react';
import { defaultsOf, type Controls, type Tap, type Value, type Values } from '../../companion/index.ts';
import { t } from '../app/language.ts';
import { Button, Dialog, Notice } from '../ui/index.ts';
import { useSubmission } from './context.ts';
import { ControlFields } from './controls.tsx';
import { lastTapOf, type Axis } from './last-tap.ts';
import styles from './sheet.module.css';

interface FormSheetProps {
  title: string;
  label: string;
  controls: Controls;
  tap: Tap;
  /** What the controls begin at. With these, only what was touched is sent, so that nobody else's change is undone. */
  current?: Values;
  onClose: () => void;
  /** Further buttons for its foot. */
  children?: ReactNode;
}

export function FormSheet({ title, label, controls, tap, current, onClose, children }: FormSheetProps): ReactElement {
  const [touched, setTouched] = useState<Values>({});
  const { submit, refusal } = useSubmission(onClose);
  const last = current ? undefined : lastTapOf(controls);
  const asked = Object.entries(controls).filter(([name]) => name !== last?.rows?.name && name !== last?.columns.name);
  const finish = (settled?: Values): void => {
    if (current && Object.keys(touched).length === 0) onClose();
    else submit({ ...tap, ...(!current && defaultsOf(controls)), ...touched, ...settled });
  };
  const notice = refusal && <Notice tone="error">{refusal}</Notice>;
  const foot = (
    <>
      {notice}
      {children}
      <Button variant="primary" size="large" type="submit">
        {label}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={last ? undefined : () => finish()} actions={last ? notice : foot}>
      <ControlFields
        controls={Object.fromEntries(asked)}
        values={{ ...current, ...touched }}
        quick={!current}
        onChange={(changed) => setTouched({ ...touched, ...changed })}
      />
      {last && <LastTap {...last} label={label} onPick={finish} />}
    </Dialog>
  );
}

interface LastTapProps {
  rows?: Axis;
  columns: Axis;
  /** The deed's own label, which stands for a switch that is off. */
  label: string;
  onPick: (values: Values) => void;
}

function LastTap({ rows, columns, label, onPick }: LastTapProps): ReactElement {
  const nameOf = ({ control }: Axis, value: Value): string => {
    if ('choices' in control) return control.choices.find((choice) => choice.value === value)?.label ?? '';
    return value ? control.label : label;
  };
  const buttons = (subject?: string, given?: Values): ReactElement[] =>
    columns.values.map((value) => (
      <Button
        key={String(value)}
        aria-label={subject && t('{subject}: {label}', { subject, label: nameOf(columns, value) })}
        onClick={() => onPick({ ...given, [columns.name]: value })}
      >
        {nameOf(columns, value)}
      </Button>
    ));
  return (
    <fieldset className={styles.lastTap}>
      <legend className={styles.legend}>
        <span>{(rows ?? columns).control.label}</span>
        {rows && columns.control.kind === 'pick' && <span>{columns.control.label}</span>}
      </legend>
      {rows?.values.map((value) => (
        <div key={String(value)}>
          <b>{nameOf(rows, value)}</b>
          {buttons(nameOf(rows, value), { [rows.name]: value })}
        </div>
      )) ?? <div data-wraps>{buttons()}</div>}
    </fieldset>
  );
}
