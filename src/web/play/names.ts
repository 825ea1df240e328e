import type { Seat, View } from '../../kernel/index.ts';

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export function namesOf(view: Pick<View, 'seats'>, ...seats: readonly Seat[]): string {
  return new Intl.ListFormat('en-GB').format(seats.map((seat) => view.seats[seat]?.name ?? `Player ${seat + 1}`));
}
