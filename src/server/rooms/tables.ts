// What only a table can do: change its set-up in play, and come from a device or go back to one.
import {
  createSetup,
  describeSize,
  fromLinkCode,
  InputError,
  isOutdated,
  msg,
  readJson,
  recordIn,
  revised,
  rulesAsked,
  Runaway,
  SAVE_LIMITS,
  type Entry,
  type MatchRecord,
} from '../../kernel/index.ts';
import { LIMITS, type CommandOf, type Proposal } from '../../protocol/index.ts';
import { Declined } from './errors.ts';
import { checkUnsealed } from './hosting.ts';
import { termsOf } from './lobby.ts';
import { Play } from './play.ts';
import type { WorkingCopy } from './working-copy.ts';

function tableIn({ lobby, play }: WorkingCopy): Play {
  if (lobby.kind !== 'table' || !play) throw new InputError('Only a table can do that.');
  return play;
}

export async function reviseTable(
  room: WorkingCopy,
  { proposal, terms }: CommandOf<'revise'>,
  read: () => Promise<readonly Entry[]>,
): Promise<void> {
  const { match, deadlines } = tableIn(room);
  if ((terms ?? room.lobby.terms) !== room.lobby.terms)
    throw new Declined('stale', msg('The set-up has just changed.'));
  const history = await read();
  room.guard(() => {
    room.play = Play.replacing(revised(room.definition, { ...match.record, history }, proposal), deadlines);
    Object.assign(room.edit(), termsOf(room.definition, { ...proposal, settings: room.lobby.settings })).terms++;
  });
  for (const member of room.lobby.members) member.name = room.lobby.seats[member.seat ?? -1]?.name ?? member.name;
}

export function shutTable(room: WorkingCopy, { shut }: CommandOf<'shut'>): void {
  tableIn(room);
  // The table would take every seat's secrets with it.
  if (shut) room.lobby.members.filter(({ seat }) => seat !== null).forEach(checkUnsealed);
  room.edit().shut = shut;
}

export function unpackTable(save: string): MatchRecord {
  const limits = { ...SAVE_LIMITS, bytes: LIMITS.tableBytes };
  const record = recordIn(
    readJson(fromLinkCode(save, msg('The table in this link'), limits, LIMITS.messageBytes), limits),
  );
  // The state is stored again with every tap.
  if (JSON.stringify(record.state).length <= LIMITS.messageBytes) return record;
  throw new InputError(msg('That is too large. The limit is {size}.', { size: describeSize(LIMITS.messageBytes) }));
}

/** A table's content is its settings. */
export function proposalOf({ setup }: MatchRecord): Proposal {
  return { ...rulesAsked(setup), mode: setup.mode, seats: setup.seats, settings: { ...setup.content } };
}

/** Anyone may have written the save, so it is set up afresh, and only its world, its chance and its log are taken over. */
export function resumeTable(room: WorkingCopy, record: MatchRecord): void {
  const { definition, lobby } = room;
  const proposal = proposalOf(record);
  const setup = createSetup(definition, { ...proposal, seed: record.setup.seed });
  const history = record.history.map((entry, id) => ({ ...entry, id }));
  const counters = { decision: 1, entry: history.length };
  try {
    if (lobby.kind !== 'table' || isOutdated(definition, record.setup))
      throw new Error('It is not a table of this release.');
    const match = revised(definition, { setup, state: record.state, history, counters }, proposal);
    match.view('all');
    room.play = Play.replacing(match);
  } catch (cause) {
    throw cause instanceof Runaway
      ? cause
      : new InputError('That save is not of a table that this server can go on with.', { cause });
  }
}
