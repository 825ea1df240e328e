import type { Team } from '../../games/slagpit/arena/index.ts';

export const PALETTE = {
  soot: '#0e0c0b',
  coal: '#1d1a18',
  iron: '#45423f',
  steel: '#8d9094',
  bright: '#d5d8da',
  bone: '#f6eee2',
  rust: '#8a4423',
  ember: '#c2300c',
  molten: '#ff7a1a',
  white: '#ffe9a8',
  hazard: '#f5c211',
  acid: '#a6e22e',
  arc: '#5fe0f0',
  violet: '#c08cff',
  laser: '#ff3b5c',
  blood: '#d0202f',
} as const;

/** The four teams' colours, then four more for a bout in which everyone is on their own. */
const SIDE_COLOURS = ['#f4564e', '#4da6ff', '#52d27e', '#ffd84a', '#c08cff', '#45e0d0', '#ff8fcb', '#ece6dc'];

/** The colour of a team, or of a seat where there are no teams. */
export const sideColour = (side: Team): string => SIDE_COLOURS[side % SIDE_COLOURS.length] ?? PALETTE.bone;

/** What the floor is drawn on. Paper is pale, to spare ink. */
export const SURFACES = {
  screen: { plates: ['#3b3835', '#373431', '#3f3b37'], seam: '#211e1c', detail: '#4e4a45', rock: '#12100f' },
  paper: { plates: ['#f7f4ef', '#f2eee8', '#fbf9f5'], seam: '#9a948c', detail: '#ddd7ce', rock: '#6f6a64' },
} as const;
export type Surface = keyof typeof SURFACES;
