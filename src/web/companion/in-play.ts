// What of a table is in play, and so is on its main page.
import type { Button, Card, LedgerView, Readout, RowView, TableView } from '../../companion/index.ts';

export interface Placed {
  readonly ledger: LedgerView;
  readonly row: RowView;
}

export interface InPlay {
  readonly pinned: readonly Card[];
  /** The score and the turn, where so many players' rows would push them off a phone's screen. */
  readonly leading: readonly Placed[];
  /** For each player who has any, their rows of every ledger. */
  readonly players: readonly (readonly [Placed, ...Placed[]])[];
  readonly things: readonly Placed[];
  readonly gauges: readonly Readout[];
  readonly acts: readonly { readonly card: Card; readonly button: Button }[];
  /** The cards that stand for themselves: referees, and at a table of one page, the rules that are only read. */
  readonly tiles: readonly Card[];
}

const MOST_PLAYERS_ABOVE_THE_SCORE = 4;

export const keepsThings = ({ ledgers, buttons, readouts }: Card): boolean =>
  ledgers.some(({ rows, add }) => add ?? rows.length > 0) || buttons.length + readouts.length > 0;

function isLive({ ledger, row }: Placed): boolean {
  return !row.idle && (ledger.quick.length > 0 || row.buttons.length > 0 || row.secret !== undefined);
}

export function inPlay({ pages, playing }: TableView): InPlay {
  const cards = pages.flatMap((page) => page.cards);
  const usual = cards.filter(({ standing }) => standing === 'usual');
  const rows = usual.flatMap(({ ledgers }) => ledgers).flatMap((ledger) => ledger.rows.map((row) => ({ ledger, row })));
  // A player's rows are shown together or not at all, so that another's face-down token is seen beside one's own.
  const isWorked = ({ ledger }: Placed): boolean => ledger.rows.some((row) => isLive({ ledger, row }));
  const players = playing.flatMap((seat) => {
    const [first, ...others] = rows.filter((each) => each.ledger.byPlayer && each.row.id === seat && isWorked(each));
    return first ? [[first, ...others] as const] : [];
  });
  const things = rows.filter((each) => !each.ledger.byPlayer && isLive(each));
  const leads = ({ ledger }: Placed): boolean =>
    players.length > MOST_PLAYERS_ABOVE_THE_SCORE && !ledger.removable && ledger.quick.length > 0;
  return {
    pinned: cards.filter(({ standing }) => standing === 'pinned'),
    leading: things.filter(leads),
    players,
    things: things.filter((each) => !leads(each)),
    gauges: usual.flatMap(({ readouts }) => readouts).filter(({ progress }) => progress && progress.value > 0),
    acts: usual.flatMap((card) =>
      [...card.buttons, ...card.ledgers.flatMap(({ add }) => add ?? [])].map((button) => ({ card, button })),
    ),
    tiles: usual.filter((card) => card.referee ?? (pages.length === 1 && card.rule && !keepsThings(card))),
  };
}
