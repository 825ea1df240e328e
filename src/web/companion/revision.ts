import type { TableTypes } from '../../companion/index.ts';
import type { Revision, RuleData, SeatSetup } from '../../kernel/index.ts';
import type { Snapshot } from '../match/client.ts';

export function seatsOf({ view }: Snapshot<TableTypes>): SeatSetup[] {
  return view.seats.map(({ name }, seat) => ({
    name,
    player: 'human',
    picks: { left: !view.world.playing.includes(seat) },
  }));
}

interface Changes {
  readonly rules: readonly string[];
  readonly mode?: string;
  readonly seats?: readonly SeatSetup[];
  /** Own rules that the table does not have yet. */
  readonly spare?: readonly RuleData[];
}

/** The table's set-up as it stands, with some changes. Each rule that stays keeps its options. */
export function revisionOf(snapshot: Snapshot<TableTypes>, { rules, mode, seats, spare = [] }: Changes): Revision {
  const { view, own = [] } = snapshot;
  return {
    mode: mode ?? view.mode,
    seats: seats ?? seatsOf(snapshot),
    rules,
    options: Object.fromEntries(Object.entries(view.world.options).filter(([id]) => rules.includes(id))),
    own: [...own, ...spare].filter(({ id }) => rules.includes(id)),
  };
}
