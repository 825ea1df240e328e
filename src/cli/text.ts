const WIDTH = 100;

/** Breaks a paragraph into lines, each beginning with `indent`. */
export function wrap(text: string, indent = ''): string {
  const line = new RegExp(`\\S.{0,${WIDTH - indent.length - 1}}(?=\\s|$)|\\S+`, 'g');
  return (text.match(line) ?? []).map((each) => indent + each).join('\n');
}

/** Lines up rows of cells in columns. */
export function columns(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Rows of characters, with the rows and columns numbered from 1. */
export function ruledGrid(rows: readonly string[]): string {
  const line = (cells: readonly (string | number)[]): string => cells.map((cell) => String(cell).padStart(3)).join('');
  const ruler = [...(rows[0] ?? '')].map((_, index) => index + 1);
  return [line(['', ...ruler]), ...rows.map((row, index) => line([index + 1, ...row]))].join('\n');
}
