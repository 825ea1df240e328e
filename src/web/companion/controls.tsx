import type { ReactElement } from 'react';
import { TEXT_LENGTH, type Control, type Controls, type Value, type Values } from '../../companion/index.ts';
import { Button, Choices, NumberField, Row, Select, Switch, TextField } from '../ui/index.ts';
import styles from './sheet.module.css';

/** More than these would push the rest of a sheet off a phone's screen. */
const MOST_CHIPS = 10;

interface ControlProps {
  control: Control;
  value: Value;
  onChange: (value: Value) => void;
  hideLabel?: boolean;
}

export function ControlField({ control, value, onChange, hideLabel }: ControlProps): ReactElement {
  const shared = { label: control.label, hideLabel };
  switch (control.kind) {
    case 'flag':
      return <Switch {...shared} value={value === true} onChange={onChange} />;
    case 'integer':
      return <NumberField {...shared} value={Number(value)} min={control.min} max={control.max} onChange={onChange} />;
    case 'pick': {
      const { choices } = control;
      const Picker = choices.length > MOST_CHIPS ? Select : Choices;
      return (
        <Picker
          {...shared}
          items={choices.map(({ value, label }) => ({ value: String(value), label }))}
          value={String(value)}
          onChange={(picked) => onChange(choices.find((each) => String(each.value) === picked)?.value ?? value)}
        />
      );
    }
    case 'picks': {
      const picked = typeof value === 'object' ? value : [];
      return (
        <fieldset>
          <legend className={styles.legend}>{control.label}</legend>
          <Row>
            {control.choices.map(({ value: each, label }) => (
              <Button
                key={each}
                icon={picked.includes(each) ? 'check' : undefined}
                aria-pressed={picked.includes(each)}
                onClick={() => onChange(picked.includes(each) ? picked.filter((it) => it !== each) : [...picked, each])}
              >
                {label}
              </Button>
            ))}
          </Row>
        </fieldset>
      );
    }
    default:
      return <TextField {...shared} value={String(value)} maxLength={TEXT_LENGTH} onChange={onChange} />;
  }
}

interface FieldsProps {
  controls: Controls;
  /** A control that has no value here shows its default. */
  values: Values;
  onChange: (changed: Values) => void;
}

export function ControlFields({ controls, values, onChange }: FieldsProps): ReactElement {
  return (
    <>
      {Object.entries(controls).map(([name, control]) => (
        <ControlField
          key={name}
          control={control}
          value={values[name] ?? control.default}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
    </>
  );
}
