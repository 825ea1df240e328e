import { useState, type ReactElement } from 'react';
import { TEXT_LENGTH, type Control, type Controls, type Value, type Values } from '../../companion/index.ts';
import { t } from '../app/language.ts';
import { Button, IconButton, Choices, NumberField, Row, Select, Switch, TextField } from '../ui/index.ts';
import styles from './sheet.module.css';

/** More than these would push the rest of a sheet off a phone's screen. */
const MOST_CHIPS = 16;
/** So many numbers are offered for one tap. Any other is typed. */
const QUICK_NUMBERS = 21;

interface ControlProps {
  control: Control;
  value: Value;
  onChange: (value: Value) => void;
  hideLabel?: boolean;
  /** Whether a number is picked with one tap, and not stepped from where it is. */
  quick?: boolean;
}

function QuickNumber(props: ControlProps & { min: number; max: number }): ReactElement {
  const { control, value, onChange, min, max } = props;
  const last = Math.min(max, min + QUICK_NUMBERS - 1);
  const [typing, setTyping] = useState(Number(value) > last);
  if (typing)
    return <NumberField label={control.label} value={Number(value)} min={min} max={max} onChange={onChange} />;
  const items = Array.from({ length: last - min + 1 }, (_, step) => ({
    value: String(min + step),
    label: String(min + step),
  }));
  return (
    <div className={styles.numbers}>
      <Choices
        label={control.label}
        items={items}
        value={String(value)}
        onChange={(picked) => onChange(Number(picked))}
      />
      {last < max && (
        <IconButton
          icon="pencil"
          label={t('Type a number: {label}', { label: control.label })}
          onClick={() => setTyping(true)}
        />
      )}
    </div>
  );
}

export function ControlField(props: ControlProps): ReactElement {
  const { control, value, onChange, hideLabel, quick } = props;
  const shared = { label: control.label, hideLabel };
  switch (control.kind) {
    case 'flag':
      return <Switch {...shared} value={value === true} onChange={onChange} />;
    case 'integer':
      if (quick) return <QuickNumber {...props} min={control.min} max={control.max} />;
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
  quick?: boolean;
}

export function ControlFields({ controls, values, onChange, quick }: FieldsProps): ReactElement {
  return (
    <>
      {Object.entries(controls).map(([name, control]) => (
        <ControlField
          key={name}
          control={control}
          quick={quick}
          value={values[name] ?? control.default}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
    </>
  );
}
