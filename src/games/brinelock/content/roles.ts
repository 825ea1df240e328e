import type { Content } from './schema.ts';

/** A repair, a rest, and so many copies of each other card. */
function deck(copies: Readonly<Record<string, number>>): string[] {
  return ['repair', 'rest', ...Object.entries(copies).flatMap(([card, count]) => Array<string>(count).fill(card))];
}

export const ROLES: Content['roles'] = {
  diver: {
    title: 'Diver',
    text: 'Goes deepest and comes back last.',
    perk: { id: 'swimmer', title: 'At home in water', text: 'Flooded rooms cost you no extra cards.' },
    items: ['speargun'],
    deck: deck({ 'soft-fins': 2, 'strong-stroke': 2, 'slip-past': 2, 'dive-knife': 2, 'second-wind': 1, salvage: 1 }),
  },
  welder: {
    title: 'Welder',
    text: 'Keeps the station together, and hits hard up close.',
    perk: { id: 'fireproof', title: 'Heat suit', text: 'A burning room does not wound you.' },
    items: ['cutting-torch'],
    deck: deck({ repair: 1, sledge: 3, 'gas-jet': 2, smother: 1, 'shore-up': 1, hotwire: 1, reload: 1 }),
  },
  medic: {
    title: 'Medic',
    text: 'Keeps the crew on their feet, and can cut a larva out anywhere.',
    perk: { id: 'healer', title: 'Steady hands', text: 'Whenever you heal, heal 1 more.' },
    items: ['dart-pistol'],
    deck: deck({ rest: 1, dressing: 2, extraction: 1, stimulant: 1, sedative: 2, scrub: 1, scalpel: 2 }),
  },
  biologist: {
    title: 'Biologist',
    text: 'Knows what the brood hears, and leads it elsewhere.',
    perk: { id: 'unscented', title: 'Unscented', text: 'Hunting intruders do not hear you.' },
    items: ['shock-lance'],
    deck: deck({ pheromone: 2, 'hold-still': 2, tiptoe: 2, 'weak-spot': 2, musk: 1, scrub: 1 }),
  },
  'drone-pilot': {
    title: 'Drone pilot',
    text: 'Sees rooms before entering them, and mends them from afar.',
    perk: {
      id: 'pathfinder',
      title: 'Pathfinder',
      text: 'Moving carefully into a face-down room that you have looked at costs 1 card less.',
    },
    items: ['rivet-gun', 'drone'],
    deck: deck({ ping: 2, 'remote-arm': 1, hotwire: 1, buzzer: 1, 'plotted-route': 2, salvage: 2, 'slip-past': 1 }),
  },
  warden: {
    title: 'Warden',
    text: 'Stands between the brood and everyone else.',
    perk: { id: 'marksman', title: 'Marksman', text: 'A Graze on your shots deals its damage with no discard.' },
    items: ['riot-gun'],
    deck: deck({ 'aimed-shot': 3, reload: 2, baton: 2, 'fall-back': 1, rally: 1, shove: 1 }),
  },
};
