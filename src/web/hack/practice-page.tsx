import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { DEFAULT_SETTINGS, viewHack, type HackMove } from '../../puzzles/index.ts';

import { rich, t } from '../app/language.ts';
import { storeIfAble } from '../app/storage.ts';
import { Card, Page } from '../ui/index.ts';
import styles from './practice-page.module.css';
import { beginPractice, cutOff, hackOf, nextCard, practise, readPractice, type Practice } from './practice.ts';
import { SettingsFields } from './settings-fields.tsx';
import { Terminal } from './terminal.tsx';

const STORAGE_KEY = 'overrule-practice';

function resume(): Practice {
  try {
    return readPractice(sessionStorage.getItem(STORAGE_KEY) ?? '');
  } catch {
    return beginPractice(crypto.getRandomValues(new Uint32Array(2)).join(), DEFAULT_SETTINGS);
  }
}

function keep(practice: Practice): void {
  storeIfAble('sessionStorage', STORAGE_KEY, JSON.stringify(practice));
}

export function PracticePage(): ReactElement {
  const [practice, setPractice] = useState(resume);
  const hack = useMemo(() => hackOf(practice), [practice]);
  const play = (move: HackMove): void => setPractice(practise(practice, move, Date.now()));

  useEffect(() => {
    keep(practice);
    const at = cutOff(practice);
    if (at === undefined) return;
    const timer = setTimeout(() => setPractice(practise(practice, { type: 'time-up' }, at)), at - Date.now());
    return () => clearTimeout(timer);
  }, [practice]);

  const won = practice.won + Number(hack.outcome === 'success');
  return (
    <Page title={t('Deep-hack practice')} theme="brinelock">
      <div className={styles.practice}>
        <Terminal
          title={
            hack.spent.length > 0
              ? t('{won} of {count} hacked', { won, count: hack.spent.length })
              : t('Practice terminal')
          }
          view={viewHack(hack)}
          deadline={practice.deadline}
          onMove={play}
          onClose={() => setPractice(nextCard(practice, practice.settings))}
          closeLabel={t('Next card')}
        />
        <Card>
          <SettingsFields
            settings={practice.settings}
            disabled={hack.phase === 'running' || hack.phase === 'answering'}
            onChange={(settings) => setPractice(nextCard(practice, settings))}
          />
          <small>
            {rich(
              'With a keyboard, the arrow keys pick and Enter confirms. See <link>where the words come from</link>.',
              { link: (words) => <a href="#/credits">{words}</a> },
            )}
          </small>
        </Card>
      </div>
    </Page>
  );
}
