import type { Rng } from '../data/rng.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { Option, OptionValue } from '../parts/option.ts';
import type { GameTypes, Player } from '../parts/types.ts';
import { selectRules } from '../setup/rule-selection.ts';
import type { SetupRequest } from '../setup/setup.ts';

function randomValue(spec: Option, rng: Rng): OptionValue {
  if (spec.kind === 'flag') return rng.int(2) === 0;
  if (spec.kind === 'integer') return spec.min + rng.int(spec.max - spec.min + 1);
  return spec.kind === 'one-of' ? rng.pick(spec.values) : spec.values.filter(() => rng.int(2) === 0);
}

/** A request for any mode and number of seats, with any rules that fit, and a third of their options changed. */
export function randomRequest<T extends GameTypes>(
  definition: GameDefinition<T>,
  rng: Rng,
  player: Player = 'random',
): SetupRequest & Required<Pick<SetupRequest, 'mode' | 'seats'>> {
  const { id: mode, seats } = rng.pick(definition.modes);
  const quarters = 1 + rng.int(4);
  const rules = Object.keys(selectRules(definition.rules, mode)).filter(() => rng.int(4) < quarters);
  const options = definition.rules
    .filter(({ id }) => rules.includes(id))
    .map(({ id, options }) => {
      const changed = Object.entries(options).filter(() => rng.int(3) === 0);
      return [id, Object.fromEntries(changed.map(([name, spec]) => [name, randomValue(spec, rng)]))] as const;
    });
  return {
    seed: rng.int(2 ** 31),
    mode,
    seats: Array<Player>(seats.min + rng.int(seats.max - seats.min + 1)).fill(player),
    rules,
    options: Object.fromEntries(options),
  };
}
