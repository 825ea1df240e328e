import type { Team } from '../arena/index.ts';

/**
 * Each seat's team. A seat keeps the one that it picked. The others alternate, and then the last of them change
 * sides for as long as that makes the teams more even.
 */
export function dealTeams(picked: readonly (Team | undefined)[], count: number): Team[] {
  const dealt = picked.map((team, seat) => team ?? seat % count);
  const size = (team: Team): number => dealt.filter((each) => each === team).length;
  for (;;) {
    const sizes = Array.from({ length: count }, (_, team) => size(team));
    const fewest = Math.min(...sizes);
    const spare = dealt.findLastIndex((team, seat) => picked[seat] === undefined && size(team) > fewest + 1);
    if (spare < 0) return dealt;
    dealt[spare] = sizes.indexOf(fewest);
  }
}
