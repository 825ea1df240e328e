import { msg, type Text } from '../../kernel/index.ts';
import type { Occasion } from './notebook.ts';
import { canAct, innerOf, occasionOf, type Spot } from './outline.ts';

interface Range {
  least: number;
  most: number;
}

export interface Verdict {
  readonly sentence: Text;
  /** How often the clause acted, or why it never did. */
  readonly verdict: Text;
}

/** How one clause has fared, over any number of games. */
export class Survey {
  considered = 0;
  acted = 0;
  /** What each number and condition came to. A condition that held is 1. */
  readonly #ranges = new Map<string, Range>();

  constructor(readonly clause: Spot) {}

  add({ acts, values }: Occasion): void {
    this.considered++;
    if (acts) this.acted++;
    for (const [at, value] of values) {
      if (typeof value === 'object' || value === undefined) continue;
      const [number, range] = [Number(value), this.#ranges.get(at)];
      this.#ranges.set(at, {
        least: Math.min(number, range?.least ?? number),
        most: Math.max(number, range?.most ?? number),
      });
    }
  }

  get report(): Verdict {
    return { sentence: this.clause.words, verdict: this.#verdict() };
  }

  #verdict(): Text {
    const { clause, considered, acted } = this;
    if (considered === 0 && !canAct(clause)) {
      return clause.word.id === 'note'
        ? msg('It is only words: the game does nothing about them.')
        : msg('It holds for the whole game, and has no moment of its own.');
    }
    const [occasion, condition] = [occasionOf(clause), innerOf(clause, 'condition')];
    if (considered === 0) {
      return occasion
        ? msg('Never considered: “{occasion}” has not come up.', { occasion: occasion.words })
        : msg('Never considered: nobody has been in a position to use it.');
    }
    const count = msg('Considered {considered, plural, one {once} =2 {twice} other {# times}}', { considered });
    if (acted === 0 && condition) {
      return msg('{count}; the condition never held: {why}.', { count, why: this.#whyNever(condition) });
    }
    if (acted === considered)
      return msg('{count}, and it {considered, plural, one {applied} other {always applied}}.', { count, considered });
    return msg('{count}, and it applied in {acted, number} of those.', { count, acted });
  }

  #whyNever(condition: Spot): Text {
    const { word, words, inner } = condition;
    // An "and" stops at the first part that fails, so the last that it ever reached is one that never held there.
    const reached = word.id === 'and' ? inner.filter(({ at }) => this.#ranges.has(at)) : [];
    const failed = reached.at(-1);
    if (failed) {
      const why = this.#whyNever(failed);
      return reached.length > 1 ? msg('whenever what comes before it held, {why}', { why }) : why;
    }
    const numbers = inner.flatMap(({ at, word, words }) => {
      const range = word.kind === 'number' && this.#ranges.get(at);
      if (!range) return [];
      return range.least === range.most
        ? msg('{words} was always {least}', { words, ...range })
        : msg('{words} was at least {least} and at most {most}', { words, ...range });
    });
    return numbers.length > 0 ? msg('{numbers}', { numbers }) : msg('it was never so that {words}', { words });
  }
}
