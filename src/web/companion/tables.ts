import type { TableTypes } from '../../companion/index.ts';
import { findName, msg, type GameDefinition, type Text } from '../../kernel/index.ts';
import { loadWordedGame } from '../app/worded-games.ts';

export interface TableCard {
  readonly id: string;
  readonly title: Text;
  readonly text: Text;
  /** The words on the button that sets one up. */
  readonly fresh: Text;
  /** Our own game with the same house rules, whose look and printed kit it shares. */
  readonly theme: string;
}

export const TABLE_CARDS: readonly TableCard[] = [
  {
    id: 'survival-table',
    title: msg('Survival table'),
    text: msg('For the fan rules for Nemesis: deep-hacking, booby traps, turrets, slime, items and skulls.'),
    fresh: msg('New survival table'),
    theme: 'brinelock',
  },
  {
    id: 'arena-table',
    title: msg('Arena table'),
    text: msg('For the fan rules for Frag: control points, flag scoring, referees and terrain.'),
    fresh: msg('New arena table'),
    theme: 'slagpit',
  },
];

/** The table for any game, which is started from a rulebook. */
export const ANY_TABLE = 'table';

export const cardOf = (table: string): TableCard | undefined => TABLE_CARDS.find(({ id }) => id === table);

export const themeOf = (table: string): string | undefined => cardOf(table)?.theme;

/** Its rules and modes are in the device's language. */
export async function loadTable(name: string): Promise<GameDefinition<TableTypes>> {
  const ids = [...TABLE_CARDS.map(({ id }) => id), ANY_TABLE];
  return (await loadWordedGame(findName('table', name, ids))) as unknown as GameDefinition<TableTypes>;
}
