export const PALETTE = {
  abyss: '#03090f',
  shadow: '#0a171d',
  steel: '#35525a',
  pale: '#7fa3a6',
  foam: '#e2f6f1',
  teal: '#3fe0cd',
  water: '#0d7f9e',
  rust: '#a8552f',
  brass: '#d9a441',
  amber: '#ffb740',
  fire: '#ff7a33',
  slime: '#a4e534',
  brood: '#ff5c8f',
  red: '#f2594b',
  yellow: '#f5cf3d',
  green: '#4cd07d',
} as const;

const SUITS = ['#ff9d42', '#6cc4ff', '#f4efe0', '#c9a2ff', '#f7e455'];

/** A seat's suit. Its number is always drawn with it. */
export function suitColour(seat: number): string {
  return SUITS[seat % SUITS.length] ?? PALETTE.foam;
}
