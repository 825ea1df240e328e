import { botStream, playRecorded } from '../../../bots/play.ts';
import {
  createSetup,
  InputError,
  Match,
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

/** A match to look back over. Until it is finished, it shows no more than its players may know. */
export class Recording {
  readonly #match: Match;

  private constructor(match: Match) {
    this.#match = match;
  }

  static async open(registry: Registry, source: RecordingSource): Promise<Recording> {
    if ('id' in source) return new Recording(await resume((await readMatch(source.id)).record, registry));
    const definition = await registry.load(source.game);
    const setup = createSetup(definition, source.request);
    if (setup.seats.some(({ player }) => player === 'human')) {
      throw new InputError('A game to watch is played by bots alone, and this link gives a seat to a person.');
    }
    const match = Match.start(definition, setup);
    // The bots draw on one stream, as they do in a simulation, so the same seed gives the same game.
    playRecorded(match, botStream(setup.seed));
    return new Recording(match);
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
