import { withText } from './card-text.ts';
import type { Colour, Content, Effect, ItemCard } from './schema.ts';

function weapon(title: string, capacity: number, loaded: number, bonus = 0): ItemCard {
  const weapon = { capacity, loaded, bonus };
  return withText({ title, heavy: true, weapon, worth: 10 + 10 * bonus + capacity });
}

const light = (title: string, worth: number, rest: Partial<ItemCard>): ItemCard => withText({ title, worth, ...rest });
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
  ammo: red(7, light('Ammo', 11, { effect: { kind: 'reload', ammo: 3 } })),
  grenade: red(6, light('Grenade', 14, { effect: { kind: 'blast', damage: 2 } })),
  molotov: red(4, light('Molotov', 8, { effect: { kind: 'blast', damage: 1, fire: true } })),

  'duct-tape': yellow(4, light('Duct tape', 11, { effect: repair, text: 'Make a repair in this room.' })),
  'tool-kit': yellow(3, light('Tool kit', 11, { effect: repair, text: 'Make a repair in this room.' })),
  'spare-parts': yellow(5, light('Spare parts', 6, { text: 'For crafting.' })),
  extinguisher: yellow(
    3,
    light('Extinguisher', 5, {
      effect: { kind: 'extinguish', range: 1 },
      text: 'Put out a fire in this room or the next.',
    }),
  ),
  drone: yellow(
    2,
    light('Drone', 7, {
      effect: { kind: 'fly', range: 2 },
      text: 'Flies up to two rooms, shows you each, and returns.',
      reusable: true,
    }),
  ),
  flare: yellow(3, light('Flare', 10, { effect: { kind: 'repel' }, text: 'An intruder in this room retreats.' })),

  bandage: green(7, light('Bandage', 9, { effect: { kind: 'heal', wounds: 1, others: true } })),
  'suture-kit': green(3, light('Suture kit', 15, { effect: { kind: 'heal', wounds: 2, others: true } })),
  oxygen: green(4, light('Oxygen bottle', 12, { effect: { kind: 'draw', cards: 3 } })),
  'clean-suit': green(
    4,
    light('Clean suit', 8, { effect: { kind: 'wash', slime: true }, text: 'Wash off your slime.' }),
  ),
  emetic: green(2, light('Emetic', 13, { effect: { kind: 'cure', wounds: 2 } })),

  'depth-charge': light('Depth charge', 26, { effect: { kind: 'blast', damage: 4 } }),
  'hull-patch': light('Hull patch', 24, { effect: { kind: 'pump', amount: 3 } }),
  decoy: light('Decoy', 19, { effect: { kind: 'lure', noise: 4, range: 3 }, reusable: true }),
  serum: light('Serum', 22, { effect: { kind: 'cure', wounds: 0, others: true } }),

  rebreather: light('Rebreather', 12, { text: 'Water does not wound you.' }),
  specimen: { title: 'Specimen', text: 'For the Laboratory, or for the surface.', heavy: true, worth: 1 },
};

export const RECIPES: Content['recipes'] = {
  'depth-charge': ['grenade', 'tool-kit'],
  'hull-patch': ['duct-tape', 'spare-parts'],
  decoy: ['flare', 'spare-parts'],
  serum: ['bandage', 'clean-suit'],
};
