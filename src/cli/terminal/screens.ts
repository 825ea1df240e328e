import type { View } from '../../kernel/index.ts';
import type { DataRuleView } from '../../workshop/index.ts';
import { brinelockScreen } from './brinelock.ts';
import type { Screen } from './screen.ts';
import { slagpitScreen } from './slagpit.ts';

const SCREENS = new Map<string, Screen>([
  ['slagpit', slagpitScreen],
  ['brinelock', brinelockScreen],
]);

/** For a game that a plug-in brings. */
const plain: Screen = {
  hasSecrets: true,
  draw: ({ world, markers }) => [JSON.stringify(world), ...markers.map(({ label }) => label)].join('\n'),
  details: () => [],
};

/** The counts of data rules that are the whole game's, and so have no marker. */
function countLines({ rules }: View): string[] {
  const tallies = Object.values(rules).flatMap(
    ({ state }) => (state as Partial<DataRuleView> | undefined)?.tallies ?? [],
  );
  return tallies.flatMap(({ name, seat, place, value }) =>
    seat === undefined && place === undefined ? `${name}: ${value}` : [],
  );
}

export function screenOf(game: string): Screen {
  const screen = SCREENS.get(game) ?? plain;
  return { ...screen, draw: (view, language) => [screen.draw(view, language), ...countLines(view)].join('\n') };
}
