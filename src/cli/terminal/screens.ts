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

export function screenOf(game: string): Screen {
  return SCREENS.get(game) ?? plain;
}
