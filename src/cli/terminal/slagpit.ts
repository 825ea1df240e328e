import { pieceName, squareName, TEAM_COLOURS, writePlan, type Square } from '../../games/slagpit/arena/index.ts';
import type { Slagpit } from '../../games/slagpit/base/kit.ts';
import type { BoutView } from '../../games/slagpit/base/view-types.ts';
import { listed, msg, type Language, type View } from '../../kernel/index.ts';
import { columns, wrap } from '../text.ts';
import { inLine, type Screen } from './screen.ts';

/** A plan has two lines of ruler and wall above its first row, and gives each square four characters. */
const [TOP, LEFT, PITCH] = [2, 4, 4];

const KEY = msg('[n] fighter, F flag, * loot, ! mine or live laser, G gun');

/** The arena's plan, with what stands on it written over its squares. */
function board({ world, markers }: View<Slagpit>, language: Language): string[] {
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
  return [...plan, wrap(inLine(language, [KEY, ...symbols]))];
}

/** One line for each marker, but only one for all the squares of a mark. */
function markerLines({ world: { arena }, markers }: View<Slagpit>): string[] {
  const marks = new Map(markers.filter(({ fills }) => fills).map(({ glyph, label }) => [label, `${glyph}: ${label}`]));
  const others = markers
    .filter(({ fills }) => !fills)
    .map(({ place, label }) => `${squareName(arena, place)}: ${label}`);
  return [...marks.values(), ...others];
}

function fighterRow(
  world: BoutView,
  name: string,
  fighter: BoutView['fighters'][number],
  language: Language,
): string[] {
  const { square, team, health, build, weapons, gear, side } = fighter;
  const arms = weapons.map(
    ({ card, ammo }) => `${language.caption(world.weapons[card]?.name ?? card)}${ammo === null ? '' : ` (${ammo})`}`,
  );
  return [
    team === null ? name : msg('{name} ({team, select, 0 {red} 1 {blue} 2 {green} other {yellow}})', { name, team }),
    msg('score {score}/{target}', { score: world.scores[side] ?? 0, target: world.target }),
    fighter.out
      ? msg('out of the game')
      : square === null
        ? msg('off the board')
        : msg('{square}, health {health}/{most}', {
            square: squareName(world.arena, square),
            health,
            most: build.health,
          }),
    inLine(language, [...arms, ...gear.map((card) => language.caption(world.gear[card]?.name ?? card))]),
  ].map((cell) => language.word(cell));
}

export const slagpitScreen: Screen<Slagpit> = {
  hasSecrets: false,

  draw(view, language) {
    const { world, seats } = view;
    const pour = world.pouring ? [msg('The channels are lava.')] : world.glowing ? [msg('The channels glow.')] : [];
    const { points, heat } = world.turn;
    const status = [
      msg('Round {round}.', { round: world.round }),
      ...pour,
      msg('Points to move: {points}. Heat: {heat}.', { points, heat }),
    ];
    return [
      ...board(view, language),
      ...markerLines(view),
      columns(
        world.fighters.map((fighter, seat) =>
          fighterRow(world, `[${seat + 1}] ${seats[seat]?.name}`, fighter, language),
        ),
      ),
      language.word(listed(status, 'spaces')),
    ].join('\n');
  },

  details: ({ points, heat, chance, risks = [], victims = [] }) => [
    points ? msg('{points} to move', { points }) : undefined,
    heat ? msg('{heat} heat', { heat }) : undefined,
    chance !== undefined && msg('{chance, number, percent} to succeed', { chance }),
    ...risks.map(({ name, frag }) => msg('{name}: {frag, number, percent} to be fragged', { name, frag })),
    ...victims.map(({ seat, frag }) => msg('{frag, number, percent} to frag [{seat}]', { frag, seat: seat + 1 })),
  ],
};
