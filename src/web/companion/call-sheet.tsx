import { useState, type ReactElement } from 'react';
import { acceptOutcome, gist, giveDice, setAside, TEXT_LENGTH } from '../../companion/index.ts';
import type { Call, Dice, Verdict } from '../../companion/index.ts';
import { must } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { Button, Dialog, Form, Notice, TextField } from '../ui/index.ts';
import { useSubmission } from './context.ts';
import { DicePad, Faces } from './dice-pad.tsx';
import { Ruling } from './ruling.tsx';
import styles from './sheet.module.css';

interface CallProps {
  call: Call;
  /** Leaves the call waiting. */
  onClose: () => void;
}

export function CallSheet(props: CallProps): ReactElement {
  const { dice, verdict } = props.call;
  return verdict ? <VerdictSheet {...props} verdict={verdict} /> : <RollSheet {...props} dice={must(dice)} />;
}

function RollSheet({ call: { id: call, title, legend }, dice, onClose }: CallProps & { dice: Dice }): ReactElement {
  const { submit, refusal } = useSubmission();
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => submit(setAside({ call }))}>{t('Cancel')}</Button>
          <Button variant="primary" icon="dice" onClick={() => submit(giveDice({ call }))}>
            {t('Roll for me')}
          </Button>
        </>
      }
    >
      <Ruling />
      <DicePad
        dice={dice}
        legend={legend}
        onFaces={(faces) => submit({ ...giveDice({ call, faces }), atOnce: true })}
      />
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </Dialog>
  );
}

function VerdictSheet({ call, verdict, onClose }: CallProps & { verdict: Verdict }): ReactElement {
  const { submit, refusal } = useSubmission();
  const [overruling, setOverruling] = useState(false);
  const [words, setWords] = useState('');
  const accept = (outcome: number): void =>
    submit({ ...acceptOutcome({ call: call.id, outcome }), atOnce: verdict.question !== undefined });
  const outcomes = verdict.outcomes.map(({ text }, outcome) => (
    <Button key={outcome} className={styles.outcome} onClick={() => accept(outcome)}>
      {text}
    </Button>
  ));
  return (
    <Dialog
      title={call.title}
      onClose={onClose}
      actions={
        <>
          <Button aria-expanded={overruling} onClick={() => setOverruling(!overruling)}>
            {t('Overrule')}
          </Button>
          {!verdict.question && (
            <Button variant="primary" size="large" icon="check" onClick={() => accept(verdict.given)}>
              {t('Accept')}
            </Button>
          )}
        </>
      }
    >
      <Ruling />
      {call.faces && <Faces faces={call.faces} dice={call.dice} />}
      <p className={styles.verdict} role="status">
        {gist(verdict)}
      </p>
      {verdict.question && outcomes}
      {overruling && (
        <Form
          className={styles.form}
          aria-label={t('Overrule')}
          onSubmit={() => submit(setAside({ call: call.id, words }))}
        >
          {!verdict.question && outcomes.toSpliced(verdict.given, 1)}
          <TextField
            label={t('Your own ruling, for the log')}
            value={words}
            maxLength={TEXT_LENGTH}
            onChange={setWords}
          />
          <Button type="submit">{t('Set the verdict aside')}</Button>
        </Form>
      )}
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </Dialog>
  );
}
