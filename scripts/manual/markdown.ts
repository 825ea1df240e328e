import { format, resolveConfig } from 'prettier';

export const code = (text: unknown): string => `\`${String(text)}\``;

export const list = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n');

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** A page's path and its formatted text, which says what made it. */
export async function markdown(filepath: string, script: string, blocks: readonly string[]): Promise<[string, string]> {
  const text = [`<!-- Made by "${script}". -->`, ...blocks].join('\n\n');
  return [filepath, await format(text, { ...(await resolveConfig(filepath)), filepath })];
}
