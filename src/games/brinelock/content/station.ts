import { withText } from './card-text.ts';
import type { Content, RoomCard, Token } from './schema.ts';

const room = (title: string, rest: Partial<RoomCard>): RoomCard => withText({ title, ...rest });
const terminal = { colour: 'yellow', terminal: true } as const;

export const ROOM_CARDS: Content['rooms'] = {
  'moon-pool': room('Moon pool', { text: 'Board the bell.', effect: { kind: 'board' }, level: 1, faceUp: true }),
  bunkroom: room('Bunkroom', { effect: { kind: 'heal', wounds: 1 }, level: 2, faceUp: true }),
  'winch-house': room('Winch house', {
    text: 'Free the winch of the bell.',
    ...terminal,
    effect: { kind: 'winch' },
    level: 3,
  }),
  'pump-room': room('Pump room', {
    text: 'Empty the water gauge, twice in a dive.',
    ...terminal,
    effect: { kind: 'pump' },
    uses: 2,
  }),
  'sonar-shack': room('Sonar shack', {
    text: 'Look at two face-down rooms.',
    ...terminal,
    effect: { kind: 'peek', rooms: 2, range: 15 },
  }),
  'radio-room': room('Radio room', { text: 'Send the distress call.', ...terminal, effect: { kind: 'call' } }),
  armory: room('Armory', { colour: 'red', effect: { kind: 'reload', ammo: 2, armory: true } }),
  'crafting-room': room('Crafting room', { text: 'Craft an item.', colour: 'yellow', effect: { kind: 'craft' } }),
  'emergency-room': room('Emergency room', { colour: 'green', effect: { kind: 'heal', wounds: 3 } }),
  surgery: room('Surgery', { colour: 'green', effect: { kind: 'cure', wounds: 1 } }),
  laboratory: room('Laboratory', {
    text: 'Study a specimen that you hold, which uses it up.',
    colour: 'green',
    terminal: true,
    effect: { kind: 'study' },
  }),
  showers: room('Showers', {
    text: 'Wash off slime, and scan your hand.',
    colour: 'green',
    effect: { kind: 'wash', slime: true, scan: true },
  }),
  'algae-tanks': room('Algae tanks', { text: 'No action. Whoever enters is slimed.', colour: 'green', slime: true }),
  stores: room('Stores', {
    text: 'Draw an item of any colour, three times in a dive.',
    colour: 'red',
    effect: { kind: 'requisition' },
    uses: 3,
  }),
  'dive-locker': room('Dive locker', {
    text: 'Take one of three rebreathers.',
    colour: 'red',
    effect: { kind: 'take', item: 'rebreather' },
    uses: 3,
  }),
  'spawning-ground': room('Spawning ground', {
    text: 'Take a specimen.',
    colour: 'red',
    effect: { kind: 'take', item: 'specimen' },
    level: 4,
  }),
};

export const tokens = (searches: number, ...symbols: Token['symbol'][]): Token[] =>
  symbols.map((symbol) => ({ searches, symbol }));

export const TOKENS: readonly Token[] = [
  ...tokens(1, 'malfunction', 'malfunction', 'fire'),
  ...tokens(2, 'slime', 'fire', 'noise', 'turret', 'none'),
  ...tokens(3, 'malfunction', 'turret'),
  ...tokens(4, 'turret', 'noise', 'none', 'none'),
];
