import type { Word } from '../../../../workshop/index.ts';
import { ACTION } from './action.ts';
import { ARENA } from './arena.ts';
import { CARDS } from './cards.ts';
import { DEEDS } from './deeds.ts';
import { DIALS } from './dials.ts';
import { FIGHTERS } from './fighters.ts';
import { HARMS } from './harm.ts';
import { MOMENTS } from './moments.ts';
import { MOVEMENT } from './movement.ts';
import { NEW_CARDS } from './new-cards.ts';
import { ROLES } from './roles.ts';
import { SCORING } from './scores.ts';
import { SQUARES } from './squares.ts';

/** Slagpit's own words. The first of each kind that fits is what a new blank starts with. */
export const WORDS: readonly Word[] = [
  ...[ACTION, ...NEW_CARDS, ...MOMENTS, ...DIALS, ...FIGHTERS, ...SQUARES, ...ROLES],
  ...[...HARMS, ...MOVEMENT, ...SCORING, ...CARDS, ...ARENA, ...DEEDS],
];
