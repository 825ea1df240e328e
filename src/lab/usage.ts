import { equal, type Choice, type Decision, type Edition, type Game } from '../kernel/index.ts';
import type { Moment } from './pairing.ts';

/** Enough to step through, and a bound on what a worker sends back. */
const MOST_USES_KEPT = 100;

/** Whether a decision is only there because of some house rule: its question, or a forced move that it adds to. */
export function isHouseDecision(edition: Edition, { kind, choices = [] }: Decision): boolean {
  const { rule, question } = edition.runner(kind);
  if (rule) return true;
  if (!question || 'schema' in question || question.alwaysAsk) return false;
  const isBase = ({ type }: Choice): boolean => !edition.actions.some((own) => own.rule && own.action.type === type);
  return choices.findIndex(isBase) === choices.findLastIndex(isBase);
}

/** How one rule is used in one game. */
export class Usage {
  /** Whether the rule has an action or a question. */
  readonly isChoice: boolean;
  isOffered = false;
  readonly uses: Moment[] = [];
  readonly #rule: Edition['rules'][number];
  readonly #actions: readonly string[];
  #firings = 0;

  constructor(edition: Edition, id: string) {
    this.#rule = edition.rule(id);
    const { actions = [], frames = [] } = this.#rule.code;
    this.#actions = actions.map(({ type }) => type);
    this.isChoice = actions.length > 0 || frames.some((frame) => 'spec' in frame);
  }

  /** Notes a choice that has just been made. Of the rule's own question, any answer but the default uses it. */
  note(game: Game, decision: Decision, choice: Choice, at: Moment): void {
    const firings = game.firings(this.#rule);
    let isUsed = firings > this.#firings;
    this.#firings = firings;
    if (this.isChoice) {
      const isAsked = game.edition.runner(decision.kind).rule?.id === this.#rule.id;
      const isOwn = ({ type }: Choice): boolean => this.#actions.includes(type);
      this.isOffered ||= isAsked || (firings > 0 && decision.choices?.some(isOwn) === true);
      isUsed = isAsked ? !equal(choice, decision.default) : isOwn(choice);
    }
    if (isUsed && this.uses.length < MOST_USES_KEPT) this.uses.push(at);
  }
}
