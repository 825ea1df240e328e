import type { ReactElement, ReactNode } from 'react';
import * as z from 'zod/mini';
import type { Book } from '../../companion/book/book.ts';
import { recordOfRules, type RuleRecord } from '../../companion/book/record.ts';
import { listed, msg } from '../../kernel/index.ts';
import type { DataRule } from '../../workshop/index.ts';
import { inWords, t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import { search } from '../rules/search.ts';
import { Row, Tag, TextField } from '../ui/index.ts';
import styles from './book.module.css';
import { LongList } from './long-list.tsx';
import { RuleParts } from './rule-parts.tsx';

/** A list this short needs no search. */
const SHORT = 8;

const textsIn = (part: unknown): string[] =>
  typeof part === 'string'
    ? [part]
    : Object.entries(part ?? {}).flatMap(([key, each]) => (key === 'word' ? [] : textsIn(each)));

/** A search field for a long list of rules, and the rules that it finds. */
export function useRuleSearch(rules: readonly DataRule[]): [field: ReactNode, found: readonly DataRule[]] {
  const [query, setQuery] = useScreenState('book-search', z.string(), '');
  if (rules.length <= SHORT) return [null, rules];
  const label = t('Find a rule');
  const found = query.trim()
    ? search(rules, query, ({ title, clauses }) => [title, textsIn(clauses).join(' ')])
    : rules;
  const field = (
    <>
      <TextField label={label} hideLabel type="search" placeholder={label} value={query} onChange={setQuery} />
      {found.length === 0 && <p role="status">{t('No rule has those words.')}</p>}
    </>
  );
  return [field, found];
}

/** A book to read. `tools` gives the buttons under each rule. */
export function BookText({ book, tools }: { book: Book; tools?: (rule: DataRule) => ReactNode }): ReactElement {
  const [field, found] = useRuleSearch(book.rules);
  const records = recordOfRules(book);
  return (
    <>
      {book.about && <p className={styles.prose}>{book.about}</p>}
      {book.phases.length > 0 && (
        <small>{inWords(msg('A round: {phases}', { phases: listed(book.phases, 'commas') }))}</small>
      )}
      <h2>{t('House rules')}</h2>
      {book.rules.length === 0 && <p>{t('This book has no rules yet.')}</p>}
      {field}
      <LongList label={t('House rules')} items={found}>
        {(rule) => (
          <li key={rule.id} aria-label={rule.title} data-heading={rule.clauses.length === 0}>
            <h3>{rule.title}</h3>
            <Standing record={records.get(rule.id)} />
            <RuleParts data={rule} />
            {rule.credit && <small>{t('Credit: {credit}', { credit: rule.credit })}</small>}
            {tools?.(rule)}
          </li>
        )}
      </LongList>
    </>
  );
}

function Standing({ record }: { record: RuleRecord | undefined }): ReactNode {
  if (!record) return null;
  const { played, up, down } = record;
  return (
    <Row>
      {up !== down && <Tag>{up > down ? t('A keeper') : t('Out of favour')}</Tag>}
      <small>
        {t('Played {played, plural, one {once} other {# times}}. Thumbs: {up} up, {down} down.', { played, up, down })}
      </small>
    </Row>
  );
}
