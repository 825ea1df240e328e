import { TEAM_COLOURS } from '../../../games/slagpit/arena/index.ts';
import { capitalised } from '../../../kernel/index.ts';
import { nameOf } from '../words.ts';
import type { SlagpitView, BoutView } from './types.ts';

export function sideName(view: SlagpitView, side: number): string {
  return view.world.teams > 0 ? capitalised(TEAM_COLOURS[side] ?? '') : nameOf(view, side);
}

export function cardName({ weapons, gear }: BoutView, card: string): string {
  return capitalised((weapons[card] ?? gear[card])?.name ?? card);
}
