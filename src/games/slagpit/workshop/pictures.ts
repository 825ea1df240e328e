import { term, type Text } from '../../../kernel/index.ts';

/** The pictures that an author may give a card, a mark or a counter. Rules are stored with these names. */
const PICTURE_NAMES = [
  ...(['flame', 'crown', 'star', 'heart', 'skull', 'flag', 'coins', 'gem', 'mountain', 'hourglass'] as const),
  ...([
    'lightning',
    'snowflake',
    'drop',
    'ghost',
    'footprints',
    'crosshair',
    'shield',
    'first-aid',
    'syringe',
  ] as const),
  ...(['pistol', 'shotgun', 'rifle', 'ray-gun', 'minigun', 'flamethrower', 'rocket', 'grenade', 'bomb'] as const),
  ...([
    'sword',
    'axe',
    'hammer',
    'crossbow',
    'boomerang',
    'fist',
    'hook',
    'magnet',
    'jetpack',
    'portal',
    'spanner',
  ] as const),
] as const;

export type Picture = (typeof PICTURE_NAMES)[number];

export const PICTURES = Object.fromEntries(
  PICTURE_NAMES.map((name) => [name, term(name.replace('-', ' '))]),
) as Readonly<Record<Picture, Text>>;
