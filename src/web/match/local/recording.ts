import {
  createSetup,
  InputError,
  msg,
  writeSave,
  type LogEntry,
  type Match,
  type Registry,
  type RuleData,
  type SetupRequest,
  type View,
  type Viewer,
} from '../../../kernel/index.ts';
import { recordTrial } from '../../../lab/trial.ts';
import { resume } from './library.ts';
import { readMatch } from './store.ts';

/** A stored match, or a game that bots are to play out first. */
export type RecordingSource = { readonly id: string } | { readonly game: string; readonly request: SetupRequest };

/** A match to look back over. Until it is finished, it shows no more than its players may know. */
export class Recording {
  readonly #match: Match;

  private constructor(
    match: Match,
    /** Why the bots' game stops short, if it does. */
    readonly fault?: string,
  ) {
    this.#match = match;
  }

  static async open(registry: Registry, source: RecordingSource): Promise<Recording> {
    if ('id' in source) return new Recording(await resume((await readMatch(source.id)).record, registry));
    const definition = await registry.load(source.game);
    const setup = createSetup(definition, source.request);
    if (setup.seats.some(({ player }) => player === 'human')) {
      throw new InputError(msg('A game to watch is played by bots alone, and this link gives a seat to a person.'));
    }
    const { match, error } = recordTrial(definition, setup);
    return new Recording(match, error);
  }

  /** Whose eyes it may be watched through. The first is the default. */
  viewers(): Viewer[] {
    const { game } = this.#match;
    if (game.outcome || this.fault !== undefined) return ['all', ...game.seats, 'public'];
    const people = game.seats.filter((seat) => game.seat(seat).player === 'human');
    return people.length === 1 ? [...people, 'public'] : ['public'];
  }

  ownRules(): readonly RuleData[] | undefined {
    return this.#match.setup.own;
  }

  lastStep(): number {
    return this.#match.history.length - 1;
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
