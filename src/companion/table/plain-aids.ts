// The aids that a rule describes as data, in its `table` field.
import {
  didYouMean,
  english,
  InputError,
  must,
  quote,
  term,
  type Die,
  type Face,
  type RuleInfo,
  type Seat,
  type TableRoll,
} from '../../kernel/index.ts';
import { counter, type Counter } from './counter.ts';
import type { AnyDeed } from './deed.ts';
import { field } from './field.ts';
import { eachPlayer } from './ledger.ts';
import { rollTable } from './roll-table.ts';
import type { Aids } from './tracker.ts';

function roll(type: string, { label, outcomes }: TableRoll, die: Die, counters: ReadonlyMap<string, Counter>): AnyDeed {
  const stray = outcomes.flatMap(({ faces }) => faces).find((face) => !die.faces.includes(face));
  if (stray !== undefined) {
    const hint = didYouMean(String(stray), [...new Set(die.faces.map(String))]);
    throw new InputError(
      `The roll ${quote(label)} lists ${JSON.stringify(stray)}, which is no face of the die. ${english(hint)}`,
    );
  }
  const lines = outcomes.map(({ faces, text, adds = {} }) => ({
    takes: ([face]: readonly Face[]) => faces.includes(must(face)),
    outcome(who: Seat) {
      const then = Object.entries(adds).map(([name, by]) => {
        const ledger = must(counters.get(name));
        return ledger.adjust(ledger.spec.rows === eachPlayer ? who : 0, 'count', by);
      });
      return { text: term(text), then };
    },
  }));
  return rollTable(type, { label, die, count: 1, fields: { who: field.player('Who rolls?') }, lines });
}

export function plainAids({ id, table }: RuleInfo, die: Die): Required<Pick<Aids, 'ledgers' | 'deeds'>> {
  const counters = new Map(
    Object.entries(table?.counters ?? {}).map(([name, { title, shared = false, start = 0, max = 99 }]) => [
      name,
      counter(`${id}:${name}`, title, shared, field.integer(title, Math.min(start, max), 0, max)),
    ]),
  );
  return {
    ledgers: [...counters.values()],
    deeds: Object.entries(table?.rolls ?? {}).map(([name, each]) => roll(`${id}:roll-${name}`, each, die, counters)),
  };
}
