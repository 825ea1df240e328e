import { pieceName, squareName, TEAM_COLOURS, writePlan, type Square } from '../../games/slagpit/arena/index.ts';
import type { Slagpit } from '../../games/slagpit/base/kit.ts';
import type { BoutView } from '../../games/slagpit/base/view-types.ts';
import type { View } from '../../kernel/index.ts';
import { columns, wrap } from '../text.ts';
import { listed, percent, type Screen } from './screen.ts';

/** A plan has two lines of ruler and wall above its first row, and gives each square four characters. */
const [TOP, LEFT, PITCH] = [2, 4, 4];

const KEY = '[n] fighter, F flag, * loot, ! mine or live laser, G gun';

/** The arena's plan, with what stands on it written over its squares. */
function board({ world, markers }: View<Slagpit>): string[] {
  const { arena } = world;
  const { plan, legend } = writePlan(arena);
  const put = (square: Square | null, text: string): void => {
    if (square === null) return;
    const [row, column] = [TOP + 2 * Math.floor(square / arena.width), LEFT + PITCH * (square % arena.width)];
    const line = plan[row] ?? '';
    plan[row] = line.slice(0, column) + (text.length < 3 ? ` ${text}`.padEnd(3) : text) + line.slice(column + 3);
  };
  arena.squares.forEach(({ kind }, square) => {
    if ((kind === 'barrel' && !world.barrels.includes(square)) || world.emptied.includes(square)) put(square, '.');
  });
  for (const { kind, squares } of world.hazards)
    if (kind === 'laser' || kind === 'mine') for (const square of squares) put(square, '!');
  for (const { body } of [...arena.mounts, ...arena.automaticWeapons]) put(body, 'G');
  for (const { place, glyph } of markers) put(place, glyph.slice(0, 3));
  for (const { square } of world.loot) put(square, '*');
  for (const { square, team } of world.flags) put(square, `F${TEAM_COLOURS[team]?.[0]}`);
  world.fighters.forEach(({ square }, seat) => put(square, `[${seat + 1}]`));
  const symbols = [...legend.squares, ...legend.edges].map(([symbol, piece]) => `${symbol} ${pieceName(piece)}`);
  return [...plan, wrap(`${KEY}, ${symbols.join(', ')}`)];
}

/** One line for each marker, but only one for all the squares of a mark. */
function markerLines({ world: { arena }, markers }: View<Slagpit>): string[] {
  const marks = new Map(markers.filter(({ fills }) => fills).map(({ glyph, label }) => [label, `${glyph}: ${label}`]));
  const others = markers
    .filter(({ fills }) => !fills)
    .map(({ place, label }) => `${squareName(arena, place)}: ${label}`);
  return [...marks.values(), ...others];
}

function fighterRow(world: BoutView, name: string, fighter: BoutView['fighters'][number]): string[] {
  const { square, team, health, build, weapons, gear, side } = fighter;
  const arms = weapons.map(({ card, ammo }) => `${world.weapons[card]?.name}${ammo === null ? '' : ` (${ammo})`}`);
  return [
    team === null ? name : `${name} (${TEAM_COLOURS[team]})`,
    `score ${world.scores[side]}/${world.target}`,
    fighter.out
      ? 'out of the game'
      : square === null
        ? 'off the board'
        : `${squareName(world.arena, square)}, health ${health}/${build.health}`,
    listed([...arms, ...gear.map((card) => world.gear[card]?.name)]),
  ];
}

export const slagpitScreen: Screen<Slagpit> = {
  hasSecrets: false,

  draw(view) {
    const { world, seats } = view;
    const pour = world.pouring ? ' The channels are lava.' : world.glowing ? ' The channels glow.' : '';
    return [
      ...board(view),
      ...markerLines(view),
      columns(world.fighters.map((fighter, seat) => fighterRow(world, `[${seat + 1}] ${seats[seat]?.name}`, fighter))),
      `Round ${world.round}.${pour} Points to move: ${world.turn.points}. Heat: ${world.turn.heat}.`,
    ].join('\n');
  },

  details: ({ points, heat, chance, risks = [], victims = [] }) => [
    Boolean(points) && `${points} to move`,
    Boolean(heat) && `${heat} heat`,
    chance !== undefined && `${percent(chance)} to succeed`,
    ...risks.map(({ name, frag }) => `${name}: ${percent(frag)} to be fragged`),
    ...victims.map(({ seat, frag }) => `${percent(frag)} to frag [${seat + 1}]`),
  ],
};
