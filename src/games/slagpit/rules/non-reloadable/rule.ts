import { defineRule, msg, must, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import { cardName, discard, fighterOf, slagpit, weaponOf, type Card, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface NonReloadableOptions {
  readonly largestLoad: number;
}

export function isNonReloadable(fullLoad: number, { largestLoad }: NonReloadableOptions): boolean {
  return fullLoad <= largestLoad;
}

const spent = slagpit.event<{ seat: Seat; card: Card }>('weapon-spent', ({ seat, card }, game) =>
  msg('This is the last shot of {name}’s {card}, which is then discarded.', {
    name: game.name(seat),
    card: cardName(game, card),
  }),
);

export const nonReloadable: Rule<Slagpit, NonReloadableOptions> = defineRule(slagpit, {
  id: 'non-reloadable',
  title: 'Non-reloadable weapons',
  text: msg(
    'If a weapon holds {largestLoad, plural, one {only one shot} other {no more than # shots}}, you discard it with its last. Refill it before then, or not at all.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Non-Reloadable Weapons',
  options: { largestLoad: option.integer('Most shots in a weapon that is discarded', 2, 1, 12) },
  modify: {
    preview(preview, { seat, choice }, { game, options }) {
      const held = choice.type === 'fire' ? fighterOf(game, seat).weapons[must(preview.slot)] : undefined;
      if (held?.ammo !== 1 || !isNonReloadable(weaponOf(game, held.card).ammo ?? Infinity, options)) return preview;
      return { ...preview, notes: [...(preview.notes ?? []), msg('It is the last shot, so you lose the weapon.')] };
    },
  },
  on: {
    ranDry({ seat, slot }, { game, options }) {
      const { card } = must(fighterOf(game, seat).weapons[slot]);
      if (!isNonReloadable(weaponOf(game, card).ammo ?? Infinity, options)) return;
      fighterOf(game, seat).weapons.splice(slot, 1);
      discard(game, card);
      game.emit(spent, { seat, card });
    },
  },
  scene,
  remix,
  table: { page: 'referees' },
});
