import type { ReactElement } from 'react';
import { partsOf } from '../../companion/book/parts.ts';
import type { OptionValues, RuleData } from '../../kernel/index.ts';
import { inWords } from '../app/language.ts';
import styles from './book.module.css';

/** What a rule for a table says, with its roll tables and decks as tables. */
export function RuleParts({ data, options }: { data: RuleData; options?: OptionValues }): ReactElement[] {
  return (partsOf({ data }, options) ?? []).map((part, index) =>
    part.kind === 'table' ? (
      <table key={index} className={styles.table}>
        <thead>
          <tr>
            {part.head.map((cell, column) => (cell ? <th key={column}>{inWords(cell)}</th> : <td key={column} />))}
          </tr>
        </thead>
        <tbody>
          {part.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{inWords(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    ) : (
      <p key={index} className={part.kind === 'note' ? styles.prose : styles.sentence}>
        {inWords(part.text)}
      </p>
    ),
  );
}
