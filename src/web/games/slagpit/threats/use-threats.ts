import { useMemo } from 'react';
import type { Square } from '../../../../games/slagpit/arena/index.ts';
import { chanceOfFrag, meanWounds, menacesTo } from '../../../../games/slagpit/base/combat/danger.ts';
import { sum, type Seat } from '../../../../kernel/index.ts';
import { useSettings } from '../../../app/settings.ts';
import type { BoardProps } from '../../screen.ts';
import { fighterAt } from '../offers.ts';
import type { Slagpit } from '../types.ts';
import { standInFor } from './stand-in.ts';

/** More than any built-in arena has. A larger one is shaded round the fighter. */
const MOST_SHADED = 256;

/** The danger on one square. */
export interface Exposure {
  readonly square: Square;
  /** If each enemy picks a victim at random. */
  readonly frag: number;
  /** If they all pick this fighter. */
  readonly worst: number;
  /** Each enemy who could hit it, the square that they would most likely fire from, and the wounds to expect. */
  readonly attacks: readonly { readonly seat: Seat; readonly from: Square; readonly wounds: number }[];
}

export interface Threats {
  /** The wounds to expect on each square that has any. */
  readonly wounds: ReadonlyMap<Square, number>;
  /** Of the square that is pointed at, if the fighter could be there, and otherwise of their own. */
  readonly exposure: Exposure | undefined;
}

export const toggleThreats = (): void => useSettings.setState(({ threats }) => ({ threats: !threats }));

/** What the enemies of whoever is deciding could do to them, if they have asked to see it. Pointing at one picks it out. */
export function useThreats(
  { definition, view, decision }: Pick<BoardProps<Slagpit>, 'definition' | 'view' | 'decision'>,
  pointed: Square | undefined,
): Threats | undefined {
  const seat = useSettings(({ threats }) => (threats ? decision?.seat : undefined));
  const survey = useMemo(() => {
    if (seat === undefined || !definition) return undefined;
    const game = standInFor(definition, view);
    const { derived: board, world } = game;
    const { square, team } = world.fighters[seat] ?? {};
    const away = (each: Square) => board.distance(square ?? board.spawnsOf(team ?? null)[0] ?? each, each);
    const squares = board.squares
      .filter((each) => board.isOpen(each) && !world.barrels.includes(each))
      .sort((a, b) => away(a) - away(b))
      .slice(0, MOST_SHADED);
    const menaces = menacesTo(game, seat);
    const wounds = menaces.map((menace) => squares.map((each) => meanWounds(menace.raidsOn(each))));
    return { game, seat, squares, menaces, wounds };
  }, [definition, view, seat]);

  return useMemo(() => {
    if (!survey) return undefined;
    const { game, seat, squares, menaces, wounds } = survey;
    const occupant = fighterAt(view.world, pointed);
    const singled = wounds.filter((_, index) => menaces[index]?.seat === occupant);
    const shown = singled.length > 0 ? singled : wounds;
    const isStand = pointed !== undefined && occupant === undefined && game.derived.isOpen(pointed);
    const square = isStand ? pointed : (view.world.fighters[seat]?.square ?? undefined);
    const exposureOn = (square: Square): Exposure => ({
      square,
      frag: chanceOfFrag(game, seat, square, menaces, false),
      worst: chanceOfFrag(game, seat, square, menaces),
      attacks: menaces.flatMap((menace) => {
        const raids = menace.raidsOn(square);
        const [likeliest] = raids.toSorted((a, b) => b.chance - a.chance);
        return likeliest ? { seat: menace.seat, from: likeliest.from, wounds: meanWounds(raids) } : [];
      }),
    });
    const totals = squares.map((each, index) => [each, sum(shown.map((row) => row[index] ?? 0))] as const);
    return {
      wounds: new Map(totals.filter(([, total]) => total > 0)),
      exposure: square === undefined ? undefined : exposureOn(square),
    };
  }, [survey, view, pointed]);
}
