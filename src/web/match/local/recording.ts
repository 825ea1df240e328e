import { botStream, think } from '../../../bots/play.ts';
import {
  createSetup,
  InputError,
  Match,
  must,
  Refusal,
  writeSave,
  type LogEntry,
  type Registry,
  type SetupRequest,
  type View,
  type Viewer,
} from '../../../kernel/index.ts';
import { resume } from './library.ts';
import { readMatch } from './store.ts';

/** A stored match, or a game that bots are to play out first. */
export type RecordingSource = { readonly id: string } | { readonly game: string; readonly request: SetupRequest };

const MOST_DECISIONS = 50_000;

/** A match to look back over. Until it is finished, it shows no more than its players may know. */
export class Recording {
  readonly #match: Match;

  private constructor(match: Match) {
    this.#match = match;
  }

  static async open(registry: Registry, source: RecordingSource): Promise<Recording> {
    if ('id' in source) return new Recording(await resume((await readMatch(source.id)).record, registry));
    const definition = await registry.load(source.game);
    return new Recording(playedOut(Match.start(definition, createSetup(definition, source.request))));
  }

  /** Whose eyes it may be watched through. The first is the default. */
  viewers(): Viewer[] {
    const { game } = this.#match;
    if (game.outcome) return ['all', ...game.seats, 'public'];
    const people = game.seats.filter((seat) => game.seat(seat).player === 'human');
    return people.length === 1 ? [...people, 'public'] : ['public'];
  }

  log(viewer: Viewer): LogEntry[] {
    return this.#match.log(this.#allowed(viewer));
  }

  viewAt(index: number, viewer: Viewer): View {
    return this.#match.viewAt(index, this.#allowed(viewer));
  }

  exportSave(): string {
    return writeSave(this.#match.record);
  }

  #allowed(viewer: Viewer): Viewer {
    return this.viewers().includes(viewer) ? viewer : 'public';
  }
}

/** The bots draw on one stream, as they do in a simulation, so the same seed gives the same game. */
function playedOut(match: Match): Match {
  const rng = botStream(match.setup.seed);
  while (!match.game.outcome) {
    if (match.history.length > MOST_DECISIONS)
      throw new InputError(`This game has not ended after ${MOST_DECISIONS} decisions.`);
    const decision = must(match.game.decisions[0], 'an open decision');
    const choice = think(match.game, decision, rng);
    const taken = match.submit({ type: 'choose', seat: decision.seat, decision: decision.id, choice });
    if (taken instanceof Refusal) throw new Error(`A bot's choice was refused: ${taken.reason}`);
  }
  return match;
}
