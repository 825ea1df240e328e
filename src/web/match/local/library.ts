// What can be done with this device's matches without playing them.
import {
  createSetup,
  InputError,
  isAnswer,
  Match,
  msg,
  openSave,
  readSave,
  saveOf,
  worded,
  writeSave,
  type MatchRecord,
  type Registry,
  type Seed,
  type SetupRequest,
} from '../../../kernel/index.ts';
import { rewind } from '../../../kernel/match/history.ts';
import { randomWord } from '../random-word.ts';
import { readMatch, writeMatch, type MatchCard } from './store.ts';

export function cardOf(id: string, { game, setup }: Match): MatchCard {
  const { definition } = game.edition;
  return worded({
    id,
    game: definition.id,
    title: definition.title,
    mode: setup.mode,
    modeTitle: definition.modes.find((mode) => mode.id === setup.mode)?.title ?? setup.mode,
    names: setup.seats.map(({ name }) => name),
    round: definition.round(game),
    result: game.state.ending ?? game.outcome?.reason ?? null,
    updated: Date.now(),
  });
}

/** A stored record is opened as a save is, so that it is checked, and brought up to date, in the same way. */
export function resume(record: MatchRecord, registry: Registry): Promise<Match> {
  return openSave(saveOf(record), registry);
}

async function shelve(match: Match): Promise<MatchCard> {
  const card = cardOf(randomWord(), match);
  await writeMatch({ card, record: match.record, deadlines: {}, revision: 1 });
  return card;
}

export async function createMatch(registry: Registry, game: string, request: SetupRequest): Promise<MatchCard> {
  const definition = await registry.load(game);
  return shelve(Match.start(definition, createSetup(definition, request)));
}

/** A new match with the same set-up as a stored one, on other dice. */
export async function createRematch(registry: Registry, id: string, seed: Seed): Promise<MatchCard> {
  const { game, setup } = await resume((await readMatch(id)).record, registry);
  return shelve(Match.start(game.edition.definition, { ...setup, seed }));
}

/** Always makes a new match, so an import can overwrite nothing. */
export async function importMatch(registry: Registry, file: string | Uint8Array): Promise<MatchCard> {
  return shelve(await readSave(file, registry));
}

/** Runs no rule, so it works on a match that cannot be opened. */
export async function exportMatch(id: string): Promise<string> {
  return writeSave((await readMatch(id)).record);
}

/** Takes back the last choice. It runs no rule, so it works on a match that cannot be opened. */
export async function stepBack(id: string): Promise<void> {
  const { card, record, revision } = await readMatch(id);
  const length = record.history.findLastIndex(({ input }) => isAnswer(input));
  if (length < 0) throw new InputError(msg('There is nothing to take back.'));
  const earlier = {
    ...record,
    state: rewind(record.state, record.history.slice(length)),
    history: record.history.slice(0, length),
    // No more decisions can be open than there are seats, so this id has never been used.
    counters: { ...record.counters, decision: record.counters.decision + record.setup.seats.length },
  };
  await writeMatch({ card: { ...card, result: null }, record: earlier, deadlines: {}, revision: revision + 1 }, length);
}
