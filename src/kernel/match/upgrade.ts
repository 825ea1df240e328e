import { clone, isFields } from '../data/json.ts';
import { patchBetween } from '../data/patch.ts';
import type { State } from '../engine/state.ts';
import { InputError } from '../files/input-error.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { Frame } from '../parts/frame.ts';
import type { GameTypes } from '../parts/types.ts';
import { BASE } from '../setup/registry.ts';
import { readOptions } from '../setup/rule-selection.ts';
import { revisionsOf, upgradesOf, type Setup } from '../setup/setup.ts';
import { msg, term } from '../text/message.ts';
import { rewind } from './history.ts';
import type { MatchRecord } from './match.ts';

/** Brings a stored state to the next shape of a game's or a rule's data, in place. It neither rolls nor plays. */
export type Upgrade = (state: State, setup: Setup) => void;

/**
 * A stored match as this release plays it. Files, browser storage and the server all open theirs through this. If its
 * states are outdated, each that an undo can reach is upgraded, so the history must be whole.
 */
export function upgrade<T extends GameTypes>(definition: GameDefinition<T>, record: MatchRecord<T>): MatchRecord<T> {
  const setup = upgradeSetup(definition, record.setup);
  const pending = pendingUpgrades(definition, record.setup);
  if (pending.length === 0) return { ...record, setup };

  const upgraded = (stored: State<T>): State<T> => {
    const copy = clone(stored);
    for (const change of pending) change(copy, setup);
    return copy;
  };
  const state = upgraded(record.state);
  let [stored, after] = [record.state, state];
  const history = record.history.toReversed().map((entry) => {
    stored = rewind(stored, [entry], true);
    const before = upgraded(stored);
    const undo = patchBetween(after, before);
    after = before;
    return { ...entry, undo };
  });
  return { ...record, setup, state, history: history.reverse() };
}

/** Gives a stored set-up the classic value of each number and option that is newer than it. */
export function upgradeSetup<T extends GameTypes>(definition: GameDefinition<T>, setup: Setup<T>): Setup<T> {
  const rules = Object.entries(setup.rules).map(([id, options]) => {
    const rule = definition.rules.find((each) => each.id === id);
    return [id, { ...(rule && readOptions(rule, {}, 'classic')), ...options }] as const;
  });
  return {
    ...setup,
    ...revisionsOf(definition, setup.rules),
    rules: Object.fromEntries(rules),
    content: filled(setup.content, definition.classic?.(setup)),
  };
}

/** Whether `upgrade` rewrites the state and the history, which a host that stores them piecemeal must then do too. */
export function isOutdated<T extends GameTypes>(definition: GameDefinition<T>, setup: Setup<T>): boolean {
  return pendingUpgrades(definition, setup).length > 0;
}

/** Every frame in some data, for an upgrade to rename: those on the stack, and those that wait in others' fields. */
export function framesIn(data: unknown): Frame[] {
  if (typeof data !== 'object' || data === null) return [];
  const inner = Object.values(data).flatMap(framesIn);
  return 'kind' in data && 'step' in data && 'fields' in data ? [data as Frame, ...inner] : inner;
}

function pendingUpgrades<T extends GameTypes>(definition: GameDefinition<T>, setup: Setup<T>): Upgrade[] {
  return upgradesOf(definition, setup.rules).flatMap(([owner, upgrades]) => {
    const done = new Map(Object.entries(setup.revisions ?? {})).get(owner) ?? 0;
    if (done <= upgrades.length) return upgrades.slice(done);
    throw new InputError(
      owner === BASE
        ? msg('This game was saved with a newer version of {game}. Update it to open the game.', {
            game: term(definition.title),
          })
        : msg('This game was saved with a newer version of the house rule "{id}". Update it to open the game.', {
            id: owner,
          }),
    );
  });
}

function filled<V>(stored: V, classic: unknown): V {
  if (stored === undefined) return classic as V;
  if (!isFields(stored) || !isFields(classic)) return stored;
  const fields = Object.entries(classic).map(([name, value]) => [name, filled(stored[name], value)] as const);
  return { ...stored, ...Object.fromEntries(fields) };
}
