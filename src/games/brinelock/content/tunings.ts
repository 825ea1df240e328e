import type { Tuning } from '../../../kernel/index.ts';
import { CARDS } from './cards.ts';
import { ITEMS, RECIPES } from './items.ts';
import { intrudersFor, numbersFor } from './numbers.ts';
import { SECRET_OBJECTIVES, sharedObjectives } from './objectives.ts';
import { ROLES } from './roles.ts';
import type { Content } from './schema.ts';
import { STANDARD_ROOMS, STANDARD_TOKENS, standardIntruders, standardNumbers, standardObjectives } from './standard.ts';
import { ROOM_CARDS, TOKENS } from './station.ts';

interface Figures extends Pick<Content, 'rooms' | 'tokens' | 'cards' | 'roles' | 'items' | 'recipes'> {
  readonly numbers: (crew: number) => Content['numbers'];
  readonly intruders: (crew: number) => Content['intruders'];
  readonly sharedObjectives: (crew: number) => Content['objectives'];
  readonly secretObjectives: Content['objectives'];
}

/** These never change. A new number joins them with the value that plays as before, which older saves then take. */
const CLASSIC: Figures = {
  numbers: numbersFor,
  rooms: ROOM_CARDS,
  tokens: [...TOKENS],
  intruders: intrudersFor,
  cards: CARDS,
  roles: ROLES,
  items: ITEMS,
  recipes: RECIPES,
  sharedObjectives,
  secretObjectives: SECRET_OBJECTIVES,
};

/** What a new dive is played with. To retune the game, override the classic figures here. */
export const STANDARD: Figures = {
  ...CLASSIC,
  numbers: standardNumbers,
  intruders: standardIntruders,
  sharedObjectives: standardObjectives,
  rooms: STANDARD_ROOMS,
  tokens: [...STANDARD_TOKENS],
};

export const FIGURES: Readonly<Record<Tuning, Figures>> = { standard: STANDARD, classic: CLASSIC };
