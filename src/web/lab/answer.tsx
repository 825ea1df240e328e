import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { probeFor } from '../../lab/probes/index.ts';
import { Loading, messageOf, Notice, useLoaded } from '../ui/index.ts';
import { ComparisonAnswer } from './comparison-answer.tsx';
import type { AnswerProps } from './question.ts';
import { SetupAnswer } from './setup-answer.tsx';
import { TuningAnswer } from './tuning-answer.tsx';

/** Plays the games that answer a question, and shows what they say as they come in. */
export function Answer(props: AnswerProps): ReactElement {
  // A page that redraws must not start the games again.
  return <Started key={JSON.stringify(props.question)} {...props} />;
}

function Started({ onApply, onElsewhere, ...given }: AnswerProps): ReactElement {
  const [{ definition, question: first }] = useState(given);
  const [effort, onEffort] = useState(first.effort ?? 0);
  const question = useMemo(() => ({ ...first, effort }), [first, effort]);
  const { value, error } = useLoaded(useCallback(async () => ({ probe: await probeFor(definition.id) }), [definition]));
  if (error) return <Notice tone="error">{messageOf(error)}</Notice>;
  if (!value) return <Loading />;
  const props = { definition, onApply, onElsewhere, onEffort, ...value };
  if (question.kind === 'setup') return <SetupAnswer {...props} question={question} />;
  if (question.kind === 'tuning') return <TuningAnswer {...props} question={question} />;
  return <ComparisonAnswer {...props} question={question} />;
}
