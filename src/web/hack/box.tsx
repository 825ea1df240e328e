import type { CSSProperties, HTMLAttributes, ReactElement } from 'react';
import { COLUMNS, offsetOf, ROWS, type Cell } from '../../puzzles/index.ts';
import { t } from '../app/language.ts';
import styles from './terminal.module.css';

interface BoxProps extends HTMLAttributes<HTMLTableElement> {
  id: string;
  /** With no rows, the box is drawn blank. */
  grid: readonly string[];
  cursor?: Cell | undefined;
  /** A run of cells to light up. */
  lit?: (Cell & { word: string }) | undefined;
  onPick?: ((cell: Cell) => void) | undefined;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** The numbered box of a card. */
export function Box({ id, grid, cursor, lit, onPick, ...table }: BoxProps): ReactElement {
  const cellId = (cell: Cell): string => `${id}-${offsetOf(cell)}`;
  const isLit = (cell: Cell): boolean =>
    lit !== undefined && offsetOf(cell) >= offsetOf(lit) && offsetOf(cell) < offsetOf(lit) + lit.word.length;
  return (
    <table
      className={styles.box}
      role="grid"
      aria-label={t('Box of symbols')}
      aria-activedescendant={cursor && cellId(cursor)}
      {...table}
    >
      <thead>
        <tr>
          <td />
          {upTo(COLUMNS).map((column) => (
            <th key={column} scope="col" data-current={column === cursor?.column || undefined}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {upTo(ROWS).map((row) => (
          <tr key={row} style={{ '--row': row } as CSSProperties}>
            <th scope="row" data-current={row === cursor?.row || undefined}>
              {row}
            </th>
            {upTo(COLUMNS).map((column) => (
              <td
                key={column}
                id={cellId({ row, column })}
                aria-selected={row === cursor?.row && column === cursor.column}
                data-guide={row === cursor?.row || column === cursor?.column || undefined}
                data-lit={isLit({ row, column }) || undefined}
                onClick={() => onPick?.({ row, column })}
              >
                {grid[row - 1]?.[column - 1] ?? '·'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
