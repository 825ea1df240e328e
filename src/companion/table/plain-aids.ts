// The aids that a rule describes as data, in its `table` field.
import {
  didYouMean,
  InputError,
  msg,
  must,
  quote,
  term,
  type Die,
  type RuleInfo,
  type Seat,
  type TableCounter,
  type TableRoll,
} from '../../kernel/index.ts';
import { deed, type AnyDeed } from './deed.ts';
import { field } from './field.ts';
import { eachPlayer, Ledger } from './ledger.ts';
import type { Aids } from './tracker.ts';
import type { Outcome } from './types.ts';

type Counter = Ledger<{ count: number }>;

function counter(id: string, { title, shared, start = 0, max = 99 }: TableCounter): Counter {
  return new Ledger<{ count: number }>(id, {
    title,
    rows: shared ? () => [term(title)] : eachPlayer,
    columns: { count: field.integer(title, Math.min(start, max), 0, max) },
    quick: ['count'],
  });
}

function roll(type: string, { label, outcomes }: TableRoll, die: Die, counters: ReadonlyMap<string, Counter>): AnyDeed {
  const stray = outcomes.flatMap(({ faces }) => faces).find((face) => !die.faces.includes(face));
  if (stray !== undefined) {
    const hint = didYouMean(String(stray), [...new Set(die.faces.map(String))]);
    throw new InputError(
      `The roll ${quote(label)} lists ${JSON.stringify(stray)}, which is no face of the die. ${hint}`,
    );
  }
  return deed<{ who: Seat }>(type, {
    label,
    fields: { who: field.player('Who rolls?') },
    dice: ({ who }) => ({ die, count: 1, label: msg('“{label}”', { label: term(label) }), by: who }),
    judge({ who }, [face]) {
      const stated = outcomes.map(({ text, adds = {} }): Outcome => {
        const then = Object.entries(adds).map(([name, by]) => {
          const ledger = must(counters.get(name));
          return ledger.adjust(ledger.spec.rows === eachPlayer ? who : 0, 'count', by);
        });
        return { text: term(text), then };
      });
      const given = outcomes.findIndex(({ faces }) => faces.includes(must(face)));
      return { outcomes: [...stated, { text: msg('Nothing happens.') }], given: given < 0 ? stated.length : given };
    },
  });
}

export function plainAids({ id, table }: RuleInfo, die: Die): Required<Pick<Aids, 'ledgers' | 'deeds'>> {
  const counters = new Map(
    Object.entries(table?.counters ?? {}).map(([name, each]) => [name, counter(`${id}:${name}`, each)]),
  );
  return {
    ledgers: [...counters.values()],
    deeds: Object.entries(table?.rolls ?? {}).map(([name, each]) => roll(`${id}:roll-${name}`, each, die, counters)),
  };
}
