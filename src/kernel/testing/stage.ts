import { clone, equal } from '../data/json.ts';
import { must } from '../data/must.ts';
import { Refusal, type Decision } from '../engine/decision.ts';
import { Edition } from '../engine/edition.ts';
import { Game } from '../engine/game.ts';
import { apply } from '../engine/input.ts';
import type { State } from '../engine/state.ts';
import { viewOf, type Offer, type View } from '../engine/view.ts';
import { logEntryOf } from '../match/history.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { GameEvent } from '../parts/event.ts';
import type { Work } from '../parts/frame.ts';
import { ASK_ME } from '../parts/question.ts';
import type { Face, Roll } from '../parts/roll.ts';
import type { Choice, GameTypes, Seat, Viewer } from '../parts/types.ts';
import type { Setup } from '../setup/setup.ts';
import { english } from '../text/language.ts';

/** A choice's type, and as many of its other fields as it takes to tell it from the rest. */
export type ChoicePattern = Choice & Readonly<Record<string, unknown>>;

/**
 * A game for a test or a prepared scene: its dice can be dictated and its world rearranged. Each game builds its own
 * `scene` on this. Every choice is made on a copy restored from JSON, so a test also shows that the moment can be saved.
 */
export class Stage<T extends GameTypes> {
  game: Game<T>;
  readonly events: GameEvent[] = [];
  readonly #faces: Face[] = [];
  readonly #fired: Record<string, number> = {};

  constructor(definition: GameDefinition<T>, setup: Setup<T>) {
    this.game = Game.start(new Edition(definition, setup), setup.seed, { ...this.#options(), isKeyed: false });
  }

  get world(): T['world'] {
    return this.game.world;
  }

  /** The first open decision. */
  get decision(): Decision {
    return must(this.game.decisions[0], 'an open decision');
  }

  /** Dictates the next dice, one face each. When they run out, the stream rolls. */
  roll(...faces: Face[]): this {
    this.#faces.push(...faces);
    return this;
  }

  /** The dictated faces that no roll has used yet. */
  get unrolled(): readonly Face[] {
    return this.#faces;
  }

  /** Changes the world by hand, and works out the open decisions again. */
  arrange(change: (world: T['world'], game: Game<T>) => void): this {
    this.game.intervene(() => change(this.world, this.game));
    return this;
  }

  /** Drops all pending work, forgets the log, and goes on from this work instead. */
  begin(work: Work): this {
    this.#restore();
    this.events.length = 0;
    for (const id of Object.keys(this.#fired)) this.#fired[id] = 0;
    return this.arrange((_world, game) => {
      game.state.stack.length = 0;
      game.push(work);
    });
  }

  /** Forgets the log, and goes on from a copy of this state instead. */
  resume(state: State<T>): this {
    this.events.length = 0;
    this.game = new Game(this.game.edition, clone(state), this.#options());
    return this;
  }

  /** Sets a seat's standing order for a kind of question; by default, to be asked. */
  order(seat: Seat, question: { readonly kind: string }, policy: string = ASK_ME): this {
    const taken = apply(this.game, { type: 'order', seat, question: question.kind, policy });
    if (taken instanceof Refusal) throw new Error(taken.reason);
    return this;
  }

  /** The legal choices that fit a pattern. */
  choices(pattern: Partial<ChoicePattern> = {}, seat?: Seat): Choice[] {
    const fits = (choice: Choice): boolean =>
      Object.entries(pattern).every(([key, value]) => equal((choice as ChoicePattern)[key], value));
    return (this.#decisionOf(seat).choices ?? []).filter(fits);
  }

  can(pattern: Partial<ChoicePattern>, seat?: Seat): boolean {
    return this.choices(pattern, seat).length > 0;
  }

  /** Makes the first legal choice that fits the pattern, or gives it as the typed value. Throws if it is refused. */
  choose(pattern: ChoicePattern, seat?: Seat): this {
    this.#restore();
    const decision = this.#decisionOf(seat);
    const taken = this.game.choose(decision, this.choices(pattern, seat)[0] ?? pattern);
    if (!(taken instanceof Refusal)) return this;
    const legal = JSON.stringify(decision.choices ?? []).slice(0, 1500);
    throw new Error(`${JSON.stringify(pattern)} is refused at "${decision.kind}": ${taken.reason} Legal: ${legal}`);
  }

  /** What a player would be told about the first legal choice that fits the pattern. */
  preview(pattern: Partial<ChoicePattern>, seat: Seat = this.decision.seat): Offer<T>['preview'] {
    const [wanted] = this.choices(pattern, seat);
    const offer = this.view(seat).decisions[0]?.offers.find(({ choice }) => equal(choice, wanted));
    return must(offer, `a choice like ${JSON.stringify(pattern)}`).preview;
  }

  view(viewer: Viewer): View<T> {
    return viewOf(this.game, viewer);
  }

  /** The lines of the log that a viewer can read. */
  log(viewer: Viewer = 'all'): string[] {
    return logEntryOf({ id: 0, events: this.events }, viewer).events.flatMap(({ text }) => (text ? [text] : []));
  }

  fired(rule: { readonly id: string }): number {
    return (this.#fired[rule.id] ?? 0) + (this.game.fired[rule.id] ?? 0);
  }

  #decisionOf(seat?: Seat): Decision {
    if (seat === undefined) return this.decision;
    return must(
      this.game.decisions.find((decision) => decision.seat === seat),
      `a decision for seat ${seat}`,
    );
  }

  #restore(): void {
    const { edition, state, decisionIds, fired } = this.game;
    for (const [id, count] of Object.entries(fired)) this.#fired[id] = (this.#fired[id] ?? 0) + count;
    const restored = JSON.parse(JSON.stringify(state)) as typeof state;
    this.game = new Game(edition, restored, { ...this.#options(), firstDecision: decisionIds.first });
  }

  #options(): { record(event: GameEvent): void; dice(roll: Roll): Face[] } {
    return {
      record: (event) => void this.events.push(event),
      dice: ({ die, count, label }) => {
        const faces = this.#faces.splice(0, count);
        const stray = faces.find((face) => !die.faces.includes(face));
        if (stray !== undefined)
          throw new Error(`The roll for ${english(label)} was dictated ${stray}, which ${die.id} lacks.`);
        return clone(faces);
      },
    };
  }
}
