// The pieces that every kind of result is laid out from.
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import styles from './lab.module.css';
import type { ReplayLink } from './replays.ts';

interface FindingsProps {
  /** The first is the answer. */
  lines: readonly Text[] | undefined;
  isPlaying: boolean;
  /** Further items of the list. */
  children?: ReactNode;
}

export function Findings({ lines, isPlaying, children }: FindingsProps): ReactNode {
  if (!lines && !isPlaying) return null;
  return (
    <ul className={styles.findings} aria-label={isPlaying ? t('Findings so far') : t('Findings')}>
      {(lines ?? [t('The bots are playing their first games…')]).map((line, index) => (
        <li key={index}>{inWords(line)}</li>
      ))}
      {children}
    </ul>
  );
}

interface TableProps {
  label: string;
  /** The first is the headings. */
  rows: readonly (readonly Text[])[];
}

export function Table({ label, rows: [headings = [], ...rows] }: TableProps): ReactElement {
  return (
    // Directly in a dialog's grid, a box that scrolls would be squeezed flat.
    <div>
      <div className={styles.table} role="group" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headings.map((heading, column) => (
                <th key={column}>{inWords(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{inWords(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** What is folded away is not drawn, or even fetched, until it is opened. */
export function Fold({ summary, children }: { summary: string; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={styles.fold} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div>{children}</div>}
    </details>
  );
}

/** They open beside the result, which would otherwise have to be played again. */
export function Links({ title, links }: { title: string; links: readonly ReplayLink[] }): ReactNode {
  if (links.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul className={styles.replays} aria-label={title}>
        {links.map(({ label, route }, index) => (
          <li key={index}>
            <a href={route} target="_blank">
              {inWords(label)}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Notes({ lines }: { lines: readonly Text[] }): ReactElement {
  return <p className={styles.notes}>{lines.map(inWords).join(' ')}</p>;
}
