// The matches kept on this device. Each choice adds one entry and replaces one small head, so saving costs the same
// however long the game has run.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import {
  msg,
  type Deadlines,
  type Entry,
  type HasMessages,
  type MatchRecord,
  type Message,
} from '../../../kernel/index.ts';

const DATABASE = { name: 'overrule', version: 1 };

/** What a list of saved matches shows. It holds no secret. */
export interface MatchCard extends HasMessages {
  readonly id: string;
  readonly game: string;
  /** The game's title. */
  readonly title: string;
  readonly mode: string;
  readonly modeTitle: string;
  readonly names: readonly string[];
  readonly round: number;
  /** Why it ended, once it has. */
  readonly result: string | null;
  /** In epoch milliseconds. */
  readonly updated: number;
}

export interface StoredMatch {
  readonly card: MatchCard;
  readonly record: MatchRecord;
  readonly deadlines: Deadlines;
  /** Counts the writes, so that a tab can tell that another has written since it last read. */
  readonly revision: number;
}

interface Schema extends DBSchema {
  cards: { key: string; value: MatchCard };
  heads: { key: string; value: Omit<MatchRecord, 'history'> & Pick<StoredMatch, 'deadlines' | 'revision'> };
  entries: { key: [match: string, index: number]; value: Entry };
}

/** An error for `causeOf`. The front page lists matches, and an `InputError` would make it load the message library. */
const failure = (text: Message, cause?: unknown): Error => Object.assign(new Error(text.msgid, { cause }), { text });

const STORES = ['cards', 'heads', 'entries'] as const;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): undefined => (opening = undefined);
  opening ??= openDB<Schema>(DATABASE.name, DATABASE.version, {
    upgrade: (db) => STORES.forEach((name) => db.createObjectStore(name)),
    // A newer release in another tab cannot upgrade the database until this one lets go.
    blocking: (_ours, _theirs, { target }) => {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).catch((cause: unknown) => {
    forget();
    const newer = cause instanceof DOMException && cause.name === 'VersionError';
    const advice = newer
      ? msg('A newer release of Overrule has stored games here. Reload to update.')
      : msg('This browser does not let Overrule store games. Allow it to keep site data.');
    throw failure(advice, cause);
  });
  return opening;
}

const entriesOf = (id: string, from = 0): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Infinity]);

/** The latest first. */
export async function listMatches(): Promise<MatchCard[]> {
  return (await (await database()).getAll('cards')).sort((a, b) => b.updated - a.updated);
}

function missing(): never {
  throw failure(
    msg('There is no such game on this device. To bring one from another, export it there and import it here.'),
  );
}

export async function readCard(id: string): Promise<MatchCard> {
  return (await (await database()).get('cards', id)) ?? missing();
}

export async function readMatch(id: string): Promise<StoredMatch> {
  const transaction = (await database()).transaction(STORES);
  const [card, head, history] = await Promise.all([
    transaction.objectStore('cards').get(id),
    transaction.objectStore('heads').get(id),
    transaction.objectStore('entries').getAll(entriesOf(id)),
  ]);
  if (!card || !head) return missing();
  const { setup, state, counters, deadlines, revision } = head;
  return { card, record: { setup, history, state, counters }, deadlines, revision };
}

/**
 * Writes a match whole or not at all. Its first `kept` entries are known to be stored already. Returns false, having
 * written nothing, if its revision is not the next one. A match that has been deleted is never written again.
 */
export async function writeMatch({ card, record, deadlines, revision }: StoredMatch, kept = 0): Promise<boolean> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const [heads, entries] = [transaction.objectStore('heads'), transaction.objectStore('entries')];
  const before = await heads.get(card.id);
  if (!before && revision > 1) throw failure(msg('it has been deleted from this device'));
  if (before && before.revision !== revision - 1) return false;

  const { history, ...head } = record;
  const writes = [
    () => transaction.objectStore('cards').put(card, card.id),
    () => heads.put({ ...head, deadlines, revision }, card.id),
    () => entries.delete(entriesOf(card.id, kept)),
    ...history.slice(kept).map((entry, offset) => () => entries.put(entry, [card.id, kept + offset])),
  ];
  try {
    await Promise.all([transaction.done, ...writes.map(async (write) => write())]);
  } catch (error) {
    // A request that fails aborts its transaction, but one that throws before it starts does not.
    if (!transaction.error) transaction.abort();
    throw error;
  }
  return true;
}

export async function deleteMatch(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([
    transaction.objectStore('cards').delete(id),
    transaction.objectStore('heads').delete(id),
    transaction.objectStore('entries').delete(entriesOf(id)),
    transaction.done,
  ]);
}
