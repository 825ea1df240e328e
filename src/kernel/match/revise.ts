import { clone } from '../data/json.ts';
import { Edition } from '../engine/edition.ts';
import { Game } from '../engine/game.ts';
import { InputError } from '../files/input-error.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { GameEvent } from '../parts/event.ts';
import type { GameTypes } from '../parts/types.ts';
import { createSetup, type SetupRequest } from '../setup/setup.ts';
import { Match, type MatchRecord } from './match.ts';

/** The seats, rules and mode that a match is to go on with. */
export type Revision = Omit<SetupRequest, 'seed' | 'settings'>;

/**
 * An up-to-date record as it goes on under another set-up, or an `InputError`. It keeps the log. The
 * earlier states do not fit the new set-up, so nothing before the change can be undone.
 */
export function revised<T extends GameTypes>(
  definition: GameDefinition<T>,
  stored: MatchRecord<T>,
  revision: Revision,
): Match<T> {
  if (!definition.carryOver) throw new InputError(`The set-up of ${definition.title} is fixed once it has started.`);
  const { setup: old, state: before, history, counters } = stored;
  const setup = { ...createSetup(definition, { ...revision, seed: old.seed, settings: {} }), content: old.content };
  if (setup.seats.length < old.seats.length) throw new InputError('A seat cannot be taken away from a game in play.');

  const edition = new Edition(definition, setup);
  const state = clone(Game.start(edition, setup.seed).state);
  for (const id of Object.keys(state.rules)) state.rules[id] = clone(before.rules[id] ?? state.rules[id]);
  Object.assign(state.chance.streams, clone(before.chance.streams));
  const earlier = new Game(new Edition(definition, old), { ...clone(before), stack: [] });
  const events: GameEvent[] = [];
  // No more decisions can be open than there are seats, so no id from here on has been used.
  const game = new Game(edition, state, {
    firstDecision: counters.decision + old.seats.length,
    record: (event) => events.push(event),
  });
  game.intervene(() => definition.carryOver?.(game, earlier));

  const entries = [...history, { id: counters.entry, events, fired: [], revealed: true }];
  const record = {
    setup,
    state: clone(game.state),
    history: entries.map((entry) => ({ ...entry, input: null, undo: [] })),
    counters: { decision: game.decisionIds.first, entry: counters.entry + 1 },
  };
  return new Match(definition, record, edition);
}
