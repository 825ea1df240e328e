import type { TableTypes } from '../../companion/index.ts';
import { findName, type GameDefinition } from '../../kernel/index.ts';
import { loadGame } from '../app/registry.ts';

export interface TableCard {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly theme: string;
}

export const TABLE_CARDS: readonly TableCard[] = [
  {
    id: 'survival-table',
    title: 'Survival table',
    text: 'For the fan rules for Nemesis: deep-hacking, booby traps, turrets, slime, items and skulls.',
    theme: 'brinelock',
  },
  {
    id: 'arena-table',
    title: 'Arena table',
    text: 'For the fan rules for Frag: control points, flag scoring, referees and terrain.',
    theme: 'slagpit',
  },
];

/** The table for any game, which is started from a rulebook. */
export const ANY_TABLE = 'table';

export const themeOf = (table: string): string | undefined => TABLE_CARDS.find(({ id }) => id === table)?.theme;

export async function loadTable(name: string): Promise<GameDefinition<TableTypes>> {
  const ids = [...TABLE_CARDS.map(({ id }) => id), ANY_TABLE];
  return (await loadGame(findName('table', name, ids))) as unknown as GameDefinition<TableTypes>;
}
