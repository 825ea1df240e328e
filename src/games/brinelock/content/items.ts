import { weaponText } from './card-text.ts';
import type { Colour, Content, Effect, ItemCard } from './schema.ts';

function weapon(title: string, capacity: number, loaded: number, bonus = 0): ItemCard {
  const weapon = { capacity, loaded, bonus };
  return { title, text: weaponText(weapon), heavy: true, weapon, worth: 10 + 10 * bonus + capacity };
}

const light = (title: string, text: string, worth: number, effect?: Effect): ItemCard => ({
  title,
  text,
  worth,
  effect,
});
const deck =
  (colour: Colour) =>
  (copies: number, item: ItemCard): ItemCard => ({ ...item, colour, copies });
const [red, yellow, green] = [deck('red'), deck('yellow'), deck('green')];
const repair: Effect = { kind: 'repair', range: 0 };

export const ITEMS: Content['items'] = {
  speargun: weapon('Speargun', 2, 2, 1),
  'cutting-torch': weapon('Cutting torch', 3, 3),
  'dart-pistol': weapon('Dart pistol', 4, 4),
  'shock-lance': weapon('Shock lance', 4, 3),
  'rivet-gun': weapon('Rivet gun', 5, 4),
  'riot-gun': weapon('Riot gun', 5, 4),

  'harpoon-rifle': red(1, weapon('Harpoon rifle', 4, 2, 1)),
  'bang-stick': red(1, weapon('Bang stick', 2, 1, 2)),
  'needle-carbine': red(1, weapon('Needle carbine', 6, 4)),
  ammo: red(7, light('Ammo', 'Add 3 ammo to a weapon.', 11, { kind: 'reload', ammo: 3 })),
  grenade: red(6, light('Grenade', 'A blast of 2 in this room or the next.', 14, { kind: 'blast', damage: 2 })),
  molotov: red(
    4,
    light('Molotov', 'A blast of 1 in this room or the next, which starts a fire.', 8, {
      kind: 'blast',
      damage: 1,
      fire: true,
    }),
  ),

  'duct-tape': yellow(4, light('Duct tape', 'Make a repair in this room.', 11, repair)),
  'tool-kit': yellow(3, light('Tool kit', 'Make a repair in this room.', 11, repair)),
  'spare-parts': yellow(5, light('Spare parts', 'For crafting.', 6)),
  extinguisher: yellow(
    3,
    light('Extinguisher', 'Put out a fire in this room or the next.', 5, { kind: 'extinguish', range: 1 }),
  ),
  drone: yellow(2, {
    ...light('Drone', 'Flies up to two rooms, shows you each, and returns.', 7, { kind: 'fly', range: 2 }),
    reusable: true,
  }),
  flare: yellow(3, light('Flare', 'An intruder in this room retreats.', 10, { kind: 'repel' })),

  bandage: green(
    7,
    light('Bandage', 'Heal 1 wound of anyone in this room.', 9, { kind: 'heal', wounds: 1, others: true }),
  ),
  'suture-kit': green(
    3,
    light('Suture kit', 'Heal 2 wounds of anyone in this room.', 15, { kind: 'heal', wounds: 2, others: true }),
  ),
  oxygen: green(4, light('Oxygen bottle', 'Draw 3 cards.', 12, { kind: 'draw', cards: 3 })),
  'clean-suit': green(4, light('Clean suit', 'Wash off your slime.', 8, { kind: 'wash', slime: true })),
  emetic: green(2, light('Emetic', 'Remove your larva, and take 2 wounds.', 13, { kind: 'cure', wounds: 2 })),

  'depth-charge': light('Depth charge', 'A blast of 4 in this room or the next.', 26, { kind: 'blast', damage: 4 }),
  'hull-patch': light('Hull patch', 'Lower the water gauge by 3.', 24, { kind: 'pump', amount: 3 }),
  decoy: {
    ...light('Decoy', 'Add 4 noise tokens to a room up to three away. It returns.', 19, {
      kind: 'lure',
      noise: 4,
      range: 3,
    }),
    reusable: true,
  },
  serum: light('Serum', 'Remove the larva of anyone in this room.', 22, { kind: 'cure', wounds: 0, others: true }),

  rebreather: light('Rebreather', 'Water does not wound you.', 12),
  specimen: { title: 'Specimen', text: 'For the Laboratory, or for the surface.', heavy: true, worth: 1 },
};

export const RECIPES: Content['recipes'] = {
  'depth-charge': ['grenade', 'tool-kit'],
  'hull-patch': ['duct-tape', 'spare-parts'],
  decoy: ['flare', 'spare-parts'],
  serum: ['bandage', 'clean-suit'],
};
