import type { ReactElement } from 'react';
import { sourceLanguage } from '../../kernel/index.ts';
import {
  ATTEMPTS,
  hasOwnWords,
  SECONDS,
  startIn,
  timeLimit,
  type HackMove,
  type HackSettings,
} from '../../puzzles/index.ts';
import { language, t } from '../app/language.ts';
import styles from './terminal.module.css';

interface BriefingProps {
  settings: HackSettings;
  onMove: ((move: HackMove) => void) | undefined;
}

export function Briefing({ settings, onMove }: BriefingProps): ReactElement {
  const { locale } = language;
  const limit = timeLimit(settings);
  const deduction = settings.puzzle === 'deduction';
  return (
    <div className={styles.briefing}>
      <h3>{deduction ? t('Password required') : t('Find the key word')}</h3>
      <ul>
        {(deduction ? deductionSteps(settings) : wordSearchSteps(settings)).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
      <p>
        {limit === undefined ? t('Take as long as you need.') : t('You have {limit} seconds from Start.', { limit })}
      </p>
      {language !== sourceLanguage && !hasOwnWords(locale) && (
        <p>{t('There is no list of words in your language, so these are English.')}</p>
      )}
      {onMove ? (
        <button type="button" className={styles.primary} autoFocus onClick={() => onMove(startIn(locale))}>
          {t('Start')}
        </button>
      ) : (
        <p>{t('Waiting for the hacker to start…')}</p>
      )}
    </div>
  );
}

function wordSearchSteps({ showWord, timing }: HackSettings): string[] {
  return [
    showWord
      ? t('One word hides among garbled copies.')
      : t('Just one real word of five letters or more hides in the box.'),
    t('It reads left to right, and may run on into the next row.'),
    t('Pick its first letter and confirm. You get one answer.'),
    ...(timing === 'slideshow' ? [t('The card fades after {shown} seconds.', { shown: SECONDS.slideshow.shown })] : []),
    ...(timing === 'untimed'
      ? []
      : [
          t('Hide card, or a swipe down, gives you {afterSwipe} seconds to answer from memory.', {
            afterSwipe: SECONDS.afterSwipe,
          }),
        ]),
  ];
}

function deductionSteps({ likeness }: HackSettings): string[] {
  return [
    t('One of the words is the password. You have {attempts} attempts.', { attempts: ATTEMPTS }),
    likeness === 'shared'
      ? t('A wrong guess shows how many letters it shares with the password, in any order: LEVEL and HELLO share 3.')
      : t('A wrong guess shows how many of its letters are in the right place: LEVEL and HELLO match in 1.'),
    t('Always pick a word that fits every clue, and you cannot run out of attempts.'),
  ];
}
