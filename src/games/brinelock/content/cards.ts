import { withText } from './card-text.ts';
import type { Card, Content, Effect } from './schema.ts';

export const CONTAMINATION = 'contamination';

const calm = (title: string, worth: number, effect: Effect, text?: string): Card =>
  withText({ title, text, worth, effect });
const combat = (...terms: Parameters<typeof calm>): Card => ({ ...calm(...terms), combat: true });

export const CARDS: Content['cards'] = {
  [CONTAMINATION]: { title: 'Contamination', text: 'Pays for nothing. One in four is infected.', worth: 0 },
  repair: calm('Repair', 5, { kind: 'repair', range: 0 }, 'Make a repair in this room.'),
  rest: calm('Rest', 1, { kind: 'wash', scan: true }, 'Scan your hand.'),

  'soft-fins': calm('Soft fins', 6, { kind: 'move', careful: true }, 'Move carefully.'),
  'strong-stroke': combat(
    'Strong stroke',
    3,
    { kind: 'move', silent: true, wet: true },
    'Move into or out of a flooded room, with no noise.',
  ),
  'slip-past': combat('Slip past', 4, { kind: 'move', slips: true }, 'Move. No intruder attacks you as you leave.'),
  'dive-knife': combat(
    'Dive knife',
    4,
    { kind: 'attack', melee: true, safe: true },
    'Melee. Failing costs you nothing.',
  ),
  'second-wind': combat('Second wind', 8, { kind: 'draw', cards: 2 }),
  salvage: calm('Salvage', 2, { kind: 'search', extra: 2 }),

  sledge: combat('Sledge', 7, { kind: 'attack', melee: true, bonus: 1 }),
  'gas-jet': combat('Gas jet', 3, { kind: 'blast', damage: 1, fire: true }),
  smother: calm('Smother', 2, { kind: 'extinguish', range: 1 }, 'Put out a fire in this room or the next.'),
  'shore-up': calm('Shore up', 6, { kind: 'pump', amount: 1 }),
  hotwire: calm('Hotwire', 2, { kind: 'set-turret', anywhere: true }, 'Set any face-up turret.'),
  reload: combat('Reload', 4, { kind: 'reload', ammo: 1 }),

  dressing: calm('Dressing', 5, { kind: 'heal', wounds: 1, others: true }),
  extraction: calm('Extraction', 4, { kind: 'cure', wounds: 2, others: true }),
  stimulant: combat('Stimulant', 7, { kind: 'draw', cards: 1, others: true }),
  sedative: combat('Sedative', 6, { kind: 'repel' }, 'An intruder in this room retreats.'),
  scrub: calm('Scrub', 3, { kind: 'wash', slime: true }, 'Wash off your slime.'),
  scalpel: combat('Scalpel', 4, { kind: 'attack', melee: true, safe: true }, 'Melee. Failing costs you nothing.'),

  pheromone: calm('Pheromone', 2, { kind: 'lure', noise: 3, range: 2 }),
  'hold-still': calm('Hold still', 3, { kind: 'hush', range: 1 }, 'Clear the noise from this room or the next.'),
  tiptoe: calm('Tiptoe', 7, { kind: 'move', silent: true }, 'Move with no noise.'),
  'weak-spot': combat('Weak spot', 6, { kind: 'attack', bonus: 1 }),
  musk: combat('Musk', 6, { kind: 'repel' }, 'An intruder in this room retreats.'),

  ping: calm('Ping', 3, { kind: 'peek', rooms: 1, range: 2 }, 'Look at a face-down room up to two away.'),
  'remote-arm': calm('Remote arm', 4, { kind: 'repair', range: 2 }, 'Make a repair up to two rooms away.'),
  buzzer: combat('Buzzer', 2, { kind: 'lure', noise: 2, range: 3 }),
  'plotted-route': calm('Plotted route', 6, { kind: 'move', careful: true }, 'Move carefully.'),

  'aimed-shot': combat('Aimed shot', 6, { kind: 'attack', bonus: 1 }),
  baton: combat('Baton', 3, { kind: 'attack', melee: true, safe: true }, 'Melee. Failing costs you nothing.'),
  'fall-back': combat('Fall back', 4, { kind: 'move', slips: true }, 'Move. No intruder attacks you as you leave.'),
  rally: combat('Rally', 7, { kind: 'draw', cards: 1, others: true }),
  shove: combat('Shove', 5, { kind: 'repel' }, 'An intruder in this room retreats.'),
};
