import {
  apply,
  clone,
  Edition,
  Game,
  InputError,
  isAnswer,
  msg,
  must,
  Refusal,
  type Text,
} from '../../kernel/index.ts';
import { sees, type GameDefinition, type Input, type MatchRecord, type Setup } from '../../kernel/index.ts';
import type { State, Viewer } from '../../kernel/index.ts';
import type { DataRule } from '../language/terms.ts';
import type { GameWorkshop } from '../workshop.ts';
import { Notebook, type Occasion } from './notebook.ts';
import { Outline, worthTelling } from './outline.ts';
import { Survey, type Verdict } from './survey.ts';

/** A set-up whose data rules write down how they reason. Its games play as they would unwatched. */
export class Inspector {
  readonly edition: Edition;
  /** By the rule's id. */
  readonly notebooks = new Map<string, Notebook>();

  constructor(definition: GameDefinition, setup: Setup) {
    const workshop = definition.workshop as GameWorkshop | undefined;
    const compile = (given: unknown) => {
      const own = must(workshop, 'a workshop');
      const data = own.compile(given).data as DataRule;
      const notebook = new Notebook(new Outline(own.dialect, data, setup.rules[data.id] ?? {}, own.shownIn(data)));
      this.notebooks.set(data.id, notebook);
      return own.watched(data, notebook);
    };
    this.edition = new Edition({ ...definition, workshop: workshop && { gallery: [], compile } }, setup);
  }

  /** Takes notes of this alone, since a bot may play out copies of the game in between. */
  during<V>(play: () => V): V {
    for (const notebook of this.notebooks.values()) notebook.isOpen = true;
    try {
      return play();
    } finally {
      for (const notebook of this.notebooks.values()) notebook.isOpen = false;
    }
  }
}

/** Some play, to be gone over again. An answer is for whatever decision its seat has open. */
export interface Played {
  readonly setup: Setup;
  /** Where it begins; at the set-up, if absent. */
  readonly state?: State;
  readonly inputs: readonly Input[];
}

/** Occasions of one round that are alike in every way. */
export interface Folded extends Pick<Occasion, 'round' | 'about' | 'acts' | 'why' | 'did' | 'isListing'> {
  readonly isSecret: boolean;
  times: number;
}

export interface ClauseReport extends Verdict {
  /** The latest first. */
  readonly occasions: readonly Folded[];
}

export interface RuleReport {
  readonly id: string;
  readonly title: Text;
  readonly clauses: readonly ClauseReport[];
}

/** Plays it again, and tells what the viewer may know of how each data rule reasoned. */
export function inspect(definition: GameDefinition, { setup, state, inputs }: Played, viewer: Viewer): RuleReport[] {
  const inspector = new Inspector(definition, setup);
  const { edition, notebooks } = inspector;
  inspector.during(() => {
    const game = state ? new Game(edition, clone(state)) : Game.start(edition, setup.seed);
    for (const input of inputs) {
      const open = game.decisions.find(({ seat }) => seat === input.seat)?.id ?? -1;
      if (apply(game, isAnswer(input) ? { ...input, decision: open } : input) instanceof Refusal) {
        throw new InputError(msg('This game cannot be inspected, since its moves no longer play out as they did.'));
      }
    }
  });
  return [...notebooks.values()].map((notebook) => {
    const { data, clauses, shown } = notebook.outline;
    const known = notebook.take().filter(({ audience }) => !audience || sees(viewer, audience));
    const reports = worthTelling(clauses.map((spot) => new Survey(spot))).map((survey): ClauseReport => {
      const own = known.filter(({ clause }) => clause === survey.clause.clause);
      for (const occasion of own) survey.add(occasion);
      return { ...survey.report, occasions: folded(own).reverse() };
    });
    return { id: data.id, title: shown(data.title), clauses: reports };
  });
}

/** A match's play, up to the entry at `last`. */
export function playedIn({ setup, history }: MatchRecord, last = Infinity): Played {
  return { setup, inputs: history.slice(0, last + 1).flatMap(({ input }) => input ?? []) };
}

function folded(occasions: readonly Occasion[]): Folded[] {
  const alike = new Map<string, Folded>();
  for (const { round, about, acts, why, did, isListing, audience } of occasions) {
    const told = { round, about, acts, why, did, isListing, isSecret: audience !== undefined };
    const key = JSON.stringify(told);
    const same = alike.get(key) ?? { ...told, times: 0 };
    same.times++;
    alike.set(key, same);
  }
  return [...alike.values()];
}
