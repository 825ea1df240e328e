import { useEffect, useMemo, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { InputError, type Text } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { storeIfAble } from '../app/storage.ts';
import { differences } from './differences.ts';
import styles from './lab.module.css';
import { questionSchema, resultRoute, type AnswerProps, type Question } from './question.ts';

const MOST_SHOWN = 3;

const keptSchema = z.array(z.object({ question: questionSchema, text: z.string() }));
type Kept = z.infer<typeof keptSchema>;

/** Results are kept together if they answer the same thing of different set-ups. */
function keyOf(game: string, question: Question): string {
  const about = { ...question, request: undefined, effort: undefined, value: undefined, other: undefined };
  return `overrule-results:${game}:${Object.entries(about)
    .flatMap(([name, is]) => (is ? `${name}=${String(is)}` : []))
    .sort()
    .join()}`;
}

function recall(key: string): Kept {
  try {
    return z.parse(keptSchema, JSON.parse(sessionStorage.getItem(key) ?? ''));
  } catch {
    return [];
  }
}

function remember(key: string, question: Question, text: string): void {
  const textOf = (each: Question): string => JSON.stringify(z.parse(questionSchema, { ...each, effort: 0 }));
  const others = recall(key).filter((each) => textOf(each.question) !== textOf(question));
  storeIfAble('sessionStorage', key, JSON.stringify([{ question, text }, ...others.slice(0, MOST_SHOWN)]));
}

/** The last results of this tab for the same question. `answer` is the present one, once it is finished. */
export function Earlier({ definition, question, answer }: AnswerProps & { answer: Text | undefined }): ReactNode {
  const text = answer && inWords(answer);
  const key = keyOf(definition.id, question);
  useEffect(() => {
    if (text !== undefined) remember(key, question, text);
  }, [key, question, text]);
  const earlier = useMemo(() => {
    const labelled = recall(key).flatMap((each) => {
      try {
        const label = differences(definition, each.question, question);
        return label === '' ? [] : { ...each, label };
      } catch (error) {
        // The app may have been updated since.
        if (error instanceof InputError) return [];
        throw error;
      }
    });
    return labelled.slice(0, MOST_SHOWN);
  }, [definition, key, question]);

  if (earlier.length === 0) return null;
  return (
    <ul className={styles.earlier} aria-label={t('Earlier results')}>
      {earlier.map((each, index) => (
        <li key={index}>
          <a href={`#${resultRoute(definition.id, each.question)}`} target="_blank">
            {t('Earlier, with {label}', { label: each.label })}
          </a>
          : {each.text}
        </li>
      ))}
    </ul>
  );
}
