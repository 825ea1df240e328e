import { TEAM_COLOURS } from '../../../games/slagpit/arena/index.ts';
import { textOfCard } from '../../../games/slagpit/content/card-text.ts';
import type { Weapon } from '../../../games/slagpit/content/content.ts';
import { capitalised, type Text } from '../../../kernel/index.ts';
import { caption, inWords, t } from '../../app/language.ts';
import { nameOf } from '../words.ts';
import type { SlagpitView, BoutView } from './types.ts';

export const teamName = (team: number): string => capitalised(caption(TEAM_COLOURS[team] ?? ''));

export function sideName(view: SlagpitView, side: number): string {
  return view.world.teams > 0 ? teamName(side) : nameOf(view, side);
}

/** What a card, a gun or a hazard is called, to stand by itself. */
export const titleOf = ({ name, words }: { readonly name: string; readonly words?: { readonly name: Text } }): string =>
  capitalised(words ? inWords(words.name) : caption(name));

export function cardName({ weapons, gear }: BoutView, card: string): string {
  return titleOf(weapons[card] ?? gear[card] ?? { name: card });
}

/** What a card says beside its figures. */
export function cardText({ weapons, gear }: BoutView, card: string): string {
  const item = weapons[card] ?? gear[card];
  return item ? inWords(textOfCard(item)) : '';
}

/** A weapon's figures and its text. */
export function weaponInWords(weapon: Weapon, ammo: number | null = weapon.ammo ?? null): string {
  const { dice, heat } = weapon;
  const figures =
    ammo === null
      ? t('{dice, plural, one {# die} other {# dice}}, {heat} heat, endless ammo.', { dice, heat })
      : t('{dice, plural, one {# die} other {# dice}}, {heat} heat, {ammo} ammo.', { dice, heat, ammo });
  return `${figures} ${inWords(textOfCard(weapon))}`.trim();
}
