import { useState, type ReactElement, type ReactNode } from 'react';
import {
  equal,
  readOptions,
  type OptionRequest,
  type RuleInfo,
  type Switch as SwitchState,
} from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { Button, Dialog, Icon, Row, Stack, Switch } from '../ui/index.ts';
import { OptionField } from './option-field.tsx';
import { RuleText, SourceHeading } from './rule-text.tsx';
import styles from './rules.module.css';

interface RuleSwitchProps {
  rule: RuleInfo;
  state: SwitchState;
  options: OptionRequest[string] | undefined;
  onToggle: (on: boolean) => void;
  onOptions: (options: OptionRequest[string]) => void;
  /** Further links for its foot. */
  children?: ReactNode;
}

export function RuleSwitch({ rule, state, options, onToggle, onOptions, children }: RuleSwitchProps): ReactElement {
  const [reading, setReading] = useState(false);
  const [tuning, setTuning] = useState(false);
  const values = readOptions(rule, options);
  const specs = Object.entries(rule.options);
  const changed = specs.filter(([name, option]) => !equal(values[name], option.default)).length;

  return (
    <li className={styles.rule} data-on={state.on} aria-label={rule.title}>
      <Switch label={rule.title} value={state.on} disabled={state.locked !== undefined} onChange={onToggle}>
        <p>{rule.text}</p>
        {state.locked && (
          <p className={styles.lock}>
            <Icon name="lock" size={16} /> {inWords(state.locked)}
          </p>
        )}
      </Switch>
      <SourceHeading rule={rule} />
      <Row className={styles.links}>
        <Button size="small" variant="quiet" icon="book" onClick={() => setReading(true)}>
          {t('Full rule')}
        </Button>
        {specs.length > 0 && state.on && (
          <Button size="small" variant="quiet" icon="sliders" aria-expanded={tuning} onClick={() => setTuning(!tuning)}>
            {changed > 0 ? t('Options ({changed} changed)', { changed }) : t('Options')}
          </Button>
        )}
        {children}
      </Row>
      {tuning && state.on && (
        <Stack className={styles.options}>
          {specs.map(([name, option]) => (
            <OptionField
              key={name}
              option={option}
              value={values[name] ?? option.default}
              onChange={(value) => onOptions({ ...options, [name]: value })}
            />
          ))}
          <Button size="small" disabled={changed === 0} onClick={() => onOptions({})}>
            {t('Back to the defaults')}
          </Button>
        </Stack>
      )}
      {reading && (
        <Dialog title={rule.title} onClose={() => setReading(false)}>
          <RuleText rule={rule} values={values} />
        </Dialog>
      )}
    </li>
  );
}
