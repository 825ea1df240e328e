import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import {
  equal,
  must,
  readOptions,
  valueInWords,
  type RuleInfo,
  type SetupRequest,
  type Tuning,
} from '../../kernel/index.ts';
import { caption, t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import { OptionField } from '../rules/option-field.tsx';
import { Row, Select } from '../ui/index.ts';
import { Answer } from './answer.tsx';
import styles from './lab.module.css';
import type { AnswerProps } from './question.ts';

interface TwoValuesProps extends Pick<AnswerProps, 'definition' | 'onApply'> {
  request: SetupRequest;
  /** It has at least one option. */
  rule: RuleInfo;
}

const pickSchema = z.object({
  option: z.string(),
  value: z.optional(z.union([z.boolean(), z.number(), z.string(), z.readonly(z.array(z.string()))])),
});

/** One option of a rule as it stands, against another value. The games start as soon as the two differ. */
export function TwoValues({ definition, request, rule, onApply }: TwoValuesProps): ReactElement {
  const items = Object.entries(rule.options).map(([value, { label }]) => ({ value, label: caption(label) }));
  const [kept, setPick] = useScreenState(`values:${definition.id}:${rule.id}`, z.optional(pickSchema), undefined);
  const pick = kept && Object.hasOwn(rule.options, kept.option) ? kept : { option: must(items[0]).value };
  const { option } = pick;
  const now = must(readOptions(rule, request.options?.[rule.id], request.settings?.tuning as Tuning)[option]);
  const value = pick.value ?? now;
  return (
    <>
      <Row className={styles.fields}>
        {items.length > 1 && (
          <Select label={t('Option')} items={items} value={option} onChange={(next) => setPick({ option: next })} />
        )}
        <OptionField
          option={must(rule.options[option])}
          value={value}
          onChange={(next) => setPick({ option, value: next })}
        />
      </Row>
      {equal(value, now) ? (
        <p>
          {t('It is now “{value}”. Choose another value, and bots play the same games with each.', {
            value: valueInWords(now),
          })}
        </p>
      ) : (
        <Answer {...{ definition, onApply }} question={{ kind: 'value', request, rule: rule.id, option, value }} />
      )}
    </>
  );
}
