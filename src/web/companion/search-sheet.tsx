import { useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { fieldsOfRule, search } from '../rules/search.ts';
import { Dialog, Tag, TextField } from '../ui/index.ts';
import { useTable, type SheetProps } from './context.ts';
import styles from './sheet.module.css';
import { spareRules } from './spare-rules.ts';

const MOST_FOUND = 50;

/** Every string in some data but the names of the workshop's own words: all that its author typed. */
function typedIn(data: unknown): string[] {
  if (typeof data !== 'object' || data === null) return typeof data === 'string' ? [data] : [];
  return Object.entries(data).flatMap(([key, value]) => (key === 'word' ? [] : typedIn(value)));
}

/** Finds any rule of the table or of its book. Those in play come first. */
export function SearchSheet({ onClose }: SheetProps): ReactElement {
  const table = useTable();
  const { rules } = table.snapshot.view;
  const [query, setQuery] = useState('');
  const all = [
    ...table.trackers.map((rule) => ({ id: rule.id, title: rule.title, fields: fieldsOfRule(rule) })),
    ...spareRules(table).map(({ id, title, clauses }) => ({
      id,
      title,
      fields: [title, typedIn(clauses).join(' ')] as const,
    })),
  ].toSorted((a, b) => Number(b.id in rules) - Number(a.id in rules));
  const found = search(all, query, ({ fields }) => fields);
  return (
    <Dialog title={t('Find a rule')} onClose={onClose}>
      <TextField label={t('Find a rule')} hideLabel type="search" autoFocus value={query} onChange={setQuery} />
      <ul className={styles.found}>
        {found.slice(0, MOST_FOUND).map(({ id, title }) => (
          <li key={id}>
            <button type="button" className={styles.entry} onClick={() => table.showRule(id)}>
              <b>
                {title} {!(id in rules) && <Tag>{t('Not in play')}</Tag>}
              </b>
            </button>
          </li>
        ))}
        {found.length === 0 && <li>{t('No house rule has those words.')}</li>}
      </ul>
    </Dialog>
  );
}
