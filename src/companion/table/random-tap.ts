import type { Rng, Seat } from '../../kernel/index.ts';
import { acceptOutcome, giveDice, setAside } from './calls.ts';
import { controlsOf, randomValue } from './field.ts';
import type { Table, Tap } from './types.ts';

/** Any deed with any values, for random play. The table may well refuse it. */
export function randomTap(table: Table, seat: Seat, rng: Rng): Tap {
  const { calls } = table.world;
  if (calls.length > 0 && rng.int(2) === 0) {
    const { id: call, verdict } = rng.pick(calls);
    if (rng.int(10) === 0) return setAside({ call });
    return verdict ? acceptOutcome({ call, outcome: rng.int(verdict.outcomes.length) }) : giveDice({ call });
  }
  const { type, on, spec } = rng.pick([...table.derived.deeds.values()]).deed;
  const rows = (on && table.world.ledgers[on.id]) ?? [];
  const row = rows.length > 0 ? rng.pick(rows) : undefined;
  const values = Object.entries(controlsOf(spec.fields ?? {}, table, seat))
    .filter(([, control]) => rng.int(3) > 0 && !(control.kind === 'integer' && control.max > 999))
    .map(([name, control]) => [name, randomValue(control, rng)] as const);
  return {
    ...Object.fromEntries(values),
    ...(on ? {} : spec.preset?.({ table, seat, values: {} })),
    type,
    row: row?.id,
  };
}
