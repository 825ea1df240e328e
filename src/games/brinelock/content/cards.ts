import type { Card, Content, Effect } from './schema.ts';

export const CONTAMINATION = 'contamination';

const calm = (title: string, text: string, worth: number, effect: Effect): Card => ({ title, text, worth, effect });
const combat = (...terms: Parameters<typeof calm>): Card => ({ ...calm(...terms), combat: true });

export const CARDS: Content['cards'] = {
  [CONTAMINATION]: { title: 'Contamination', text: 'Pays for nothing. One in four is infected.', worth: 0 },
  repair: calm('Repair', 'Make a repair in this room.', 5, { kind: 'repair', range: 0 }),
  rest: calm('Rest', 'Scan your hand.', 1, { kind: 'wash', scan: true }),

  'soft-fins': calm('Soft fins', 'Move carefully.', 6, { kind: 'move', careful: true }),
  'strong-stroke': combat('Strong stroke', 'Move into or out of a flooded room, with no noise.', 3, {
    kind: 'move',
    silent: true,
    wet: true,
  }),
  'slip-past': combat('Slip past', 'Move. No intruder attacks you as you leave.', 4, { kind: 'move', slips: true }),
  'dive-knife': combat('Dive knife', 'Melee. Failing costs you nothing.', 4, {
    kind: 'attack',
    melee: true,
    safe: true,
  }),
  'second-wind': combat('Second wind', 'Draw 2 cards.', 8, { kind: 'draw', cards: 2 }),
  salvage: calm('Salvage', 'Search, and look at 2 more items.', 2, { kind: 'search', extra: 2 }),

  sledge: combat('Sledge', 'Melee. If you deal damage, deal 1 more.', 7, { kind: 'attack', melee: true, bonus: 1 }),
  'gas-jet': combat('Gas jet', 'A blast of 1 in this room or the next, which starts a fire.', 3, {
    kind: 'blast',
    damage: 1,
    fire: true,
  }),
  smother: calm('Smother', 'Put out a fire in this room or the next.', 2, { kind: 'extinguish', range: 1 }),
  'shore-up': calm('Shore up', 'Lower the water gauge by 1.', 6, { kind: 'pump', amount: 1 }),
  hotwire: calm('Hotwire', 'Set any face-up turret.', 2, { kind: 'set-turret', anywhere: true }),
  reload: combat('Reload', 'Add 1 ammo to a weapon.', 4, { kind: 'reload', ammo: 1 }),

  dressing: calm('Dressing', 'Heal 1 wound of anyone in this room.', 5, { kind: 'heal', wounds: 1, others: true }),
  extraction: calm('Extraction', 'Remove the larva of anyone in this room, who takes 2 wounds.', 4, {
    kind: 'cure',
    wounds: 2,
    others: true,
  }),
  stimulant: combat('Stimulant', 'Everyone in this room who has not passed draws a card.', 7, {
    kind: 'draw',
    cards: 1,
    others: true,
  }),
  sedative: combat('Sedative', 'An intruder in this room retreats.', 6, { kind: 'repel' }),
  scrub: calm('Scrub', 'Wash off your slime.', 3, { kind: 'wash', slime: true }),
  scalpel: combat('Scalpel', 'Melee. Failing costs you nothing.', 4, { kind: 'attack', melee: true, safe: true }),

  pheromone: calm('Pheromone', 'Add 3 noise tokens to a room up to two away.', 2, { kind: 'lure', noise: 3, range: 2 }),
  'hold-still': calm('Hold still', 'Clear the noise from this room or the next.', 3, { kind: 'hush', range: 1 }),
  tiptoe: calm('Tiptoe', 'Move with no noise.', 7, { kind: 'move', silent: true }),
  'weak-spot': combat('Weak spot', 'Shoot. If you deal damage, deal 1 more.', 6, { kind: 'attack', bonus: 1 }),
  musk: combat('Musk', 'An intruder in this room retreats.', 6, { kind: 'repel' }),

  ping: calm('Ping', 'Look at a face-down room up to two away.', 3, { kind: 'peek', rooms: 1, range: 2 }),
  'remote-arm': calm('Remote arm', 'Make a repair up to two rooms away.', 4, { kind: 'repair', range: 2 }),
  buzzer: combat('Buzzer', 'Add 2 noise tokens to a room up to three away.', 2, { kind: 'lure', noise: 2, range: 3 }),
  'plotted-route': calm('Plotted route', 'Move carefully.', 6, { kind: 'move', careful: true }),

  'aimed-shot': combat('Aimed shot', 'Shoot. If you deal damage, deal 1 more.', 6, { kind: 'attack', bonus: 1 }),
  baton: combat('Baton', 'Melee. Failing costs you nothing.', 3, { kind: 'attack', melee: true, safe: true }),
  'fall-back': combat('Fall back', 'Move. No intruder attacks you as you leave.', 4, { kind: 'move', slips: true }),
  rally: combat('Rally', 'Everyone in this room who has not passed draws a card.', 7, {
    kind: 'draw',
    cards: 1,
    others: true,
  }),
  shove: combat('Shove', 'An intruder in this room retreats.', 5, { kind: 'repel' }),
};
