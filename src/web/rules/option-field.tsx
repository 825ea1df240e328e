import type { ReactElement } from 'react';
import { valueInWords, type Option, type OptionValue } from '../../kernel/index.ts';
import { inWords } from '../app/language.ts';
import { Button, NumberField, Row, Select, Switch } from '../ui/index.ts';
import styles from './rules.module.css';

interface OptionFieldProps {
  option: Option;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

/** The control for one option of a house rule. */
export function OptionField({ option, value, onChange }: OptionFieldProps): ReactElement {
  const { label } = option;
  switch (option.kind) {
    case 'flag':
      return <Switch label={label} value={value === true} onChange={onChange} />;
    case 'integer':
      return <NumberField label={label} value={Number(value)} min={option.min} max={option.max} onChange={onChange} />;
    case 'one-of': {
      const items = option.values.map((each) => ({ value: each, label: inWords(valueInWords(each)) }));
      return <Select label={label} items={items} value={String(value)} onChange={onChange} />;
    }
    case 'some-of': {
      const has = (each: string): boolean => typeof value === 'object' && value.includes(each);
      const toggled = (name: string): string[] => option.values.filter((each) => has(each) !== (each === name));
      return (
        <fieldset>
          <legend className={styles.legend}>{label}</legend>
          <Row>
            {option.values.map((each) => (
              <Button
                key={each}
                size="small"
                icon={has(each) ? 'check' : undefined}
                aria-pressed={has(each)}
                onClick={() => onChange(toggled(each))}
              >
                {inWords(valueInWords(each))}
              </Button>
            ))}
          </Row>
        </fieldset>
      );
    }
  }
}
