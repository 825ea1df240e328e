import { useMemo, useState, type ReactElement } from 'react';
import { joinedUp, rulesOf, splitAt, type Section, type Split } from '../../importers/rulebook/index.ts';
import { kit } from '../../companion/table/kit.ts';
import { t } from '../app/language.ts';
import { Button, Dialog, Row, spendInput, Stack, TextField } from '../ui/index.ts';
import styles from './book.module.css';
import { LongList } from './long-list.tsx';
import { RuleParts } from './rule-parts.tsx';

/** The place of the introduction among the sections. */
const INTRODUCTION = -1;

/** Shows the rules that a text would make, with the means to move the breaks between them. */
export function SplitEditor({ split, onChange }: { split: Split; onChange: (split: Split) => void }): ReactElement {
  const [splitting, setSplitting] = useState<number>();
  const { title, about, sections } = split;
  const splitter = (index: number): ReactElement => (
    <Button size="small" icon="plus" onClick={() => setSplitting(index)}>
      {t('Start a new rule inside')}
    </Button>
  );
  return (
    <>
      <TextField label={t('Title')} value={title} onChange={(title) => onChange({ ...split, title })} />
      {about && (
        <Stack role="group" aria-label={t('Introduction')}>
          <p className={`${styles.prose} ${styles.excerpt}`} tabIndex={0}>
            {about}
          </p>
          <Row>{splitter(INTRODUCTION)}</Row>
        </Stack>
      )}
      <h2>{t('{count, plural, one {# rule} other {# rules}}', { count: sections.length })}</h2>
      <LongList label={t('House rules')} items={sections}>
        {(section, index) => (
          <li key={index} aria-label={section.title}>
            <TextField
              label={t('Title')}
              hideLabel
              value={section.title}
              onChange={(title) => onChange({ ...split, sections: sections.with(index, { ...section, title }) })}
            />
            {section.body && <Preview {...section} />}
            <Row>
              <Button
                size="small"
                icon="up"
                onClickCapture={spendInput}
                onClick={() => onChange(joinedUp(split, index))}
              >
                {t('Join with the text above')}
              </Button>
              {section.body && splitter(index)}
            </Row>
          </li>
        )}
      </LongList>
      {splitting !== undefined && (
        <Dialog title={t('Which line is the new rule’s title?')} onClose={() => setSplitting(undefined)}>
          <Lines
            text={sections[splitting]?.body ?? about}
            onPick={(line) => {
              onChange(splitAt(split, splitting, line));
              setSplitting(undefined);
            }}
          />
        </Dialog>
      )}
    </>
  );
}

function Preview({ title, body }: Section): ReactElement {
  const data = useMemo(() => {
    const rules = rulesOf({ title, body });
    return { id: '', game: kit.id, credit: rules[0]?.credit, clauses: rules.flatMap(({ clauses }) => clauses) };
  }, [title, body]);
  return (
    <Stack className={styles.excerpt} tabIndex={0}>
      <RuleParts data={data} />
      {data.credit && <small>{t('Credit: {credit}', { credit: data.credit })}</small>}
    </Stack>
  );
}

function Lines({ text, onPick }: { text: string; onPick: (line: number) => void }): ReactElement {
  const lines = text.split('\n').flatMap((words, line) => (words ? [{ words, line }] : []));
  return (
    <LongList label={t('Which line is the new rule’s title?')} items={lines} className={styles.lines}>
      {({ words, line }) => (
        <li key={line}>
          <Button className={styles.line} onClick={() => onPick(line)}>
            {words}
          </Button>
        </li>
      )}
    </LongList>
  );
}
