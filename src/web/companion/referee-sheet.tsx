import { useState, type ReactElement } from 'react';
import { defaultsOf, type Button as Question, type Values } from '../../companion/index.ts';
import { must } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { Button, Dialog, Notice } from '../ui/index.ts';
import { useSubmission, useTable } from './context.ts';
import { ControlFields } from './controls.tsx';
import styles from './sheet.module.css';

interface RefereeProps {
  question: Question;
  rule: string | undefined;
  onClose: () => void;
}

/** Answers as the values change. Nothing reaches the table until the answer is put to it. */
export function RefereeSheet({ question, rule, onClose }: RefereeProps): ReactElement {
  const { trackers, snapshot, showRule } = useTable();
  const { submit, refusal } = useSubmission(onClose);
  const [values, setValues] = useState<Values>(defaultsOf(question.controls));
  const referees = trackers.flatMap(({ code }) => [code, ...(code.shares ?? [])]).map((aids) => aids.referee);
  const { spec } = must(referees.find((each) => each?.deed.type === question.tap.type));
  const { text, roll } = spec.answer(values, snapshot.view.world.options[rule ?? ''] ?? {});
  return (
    <Dialog
      title={question.label}
      onClose={onClose}
      actions={
        <>
          <p className={styles.verdict} role="status">
            {inWords(text)}
          </p>
          {refusal && <Notice tone="error">{refusal}</Notice>}
          {rule && (
            <Button icon="book" onClick={() => showRule(rule)}>
              {t('The rule')}
            </Button>
          )}
          <Button
            variant="primary"
            icon={roll ? 'dice' : 'log'}
            onClick={() => submit({ ...question.tap, ...values, atOnce: true })}
          >
            {roll ? t('Log and roll') : t('Log it')}
          </Button>
        </>
      }
    >
      <ControlFields
        quick
        controls={question.controls}
        values={values}
        onChange={(to) => setValues({ ...values, ...to })}
      />
    </Dialog>
  );
}
