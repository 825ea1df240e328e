import { capitalised, msg, must } from '../../../../kernel/index.ts';
import { textOfCard } from '../../content/card-text.ts';
import type { Effect } from '../../content/content.ts';
import { heldIn, playGear } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { takes } from '../combat/aim.ts';
import { events } from '../events.ts';
import { fighterOf, gearOf, held, weaponOf } from '../fighters.ts';
import { heal, healingsOf } from '../healing.ts';
import { slagpit, type BoutAction } from '../kit.ts';
import { cardName, healingName } from '../wording.ts';

const HEALS: readonly Effect[] = ['medkit', 'blood'];

export const useHealing: BoutAction<ChoiceOf<'heal'>> = slagpit.action({
  type: 'heal',
  label: msg('Heal'),
  traits: { gear: HEALS },
  offer(game, seat) {
    const choices: ChoiceOf<'heal'>[] = [];
    for (const effect of HEALS) {
      if (held(game, seat, effect) === undefined) continue;
      for (const card of new Set(fighterOf(game, seat).gear)) {
        const gear = gearOf(game, card);
        if (gear.effect !== effect) continue;
        for (const healing of healingsOf(game, seat, gear.amount)) choices.push({ type: 'heal', card, ...healing });
      }
    }
    return choices;
  },
  whyNot: (game, seat) =>
    HEALS.some((effect) => held(game, seat, effect)) ? msg('You are at full health.') : undefined,
  describe: (game, _seat, choice) => ({
    label: capitalised(
      msg('{card}: regain {healing}', { card: cardName(game, choice.card), healing: healingName(choice) }),
    ),
    card: choice.card,
  }),
  perform(game, seat, choice) {
    playGear(game, seat, choice.card);
    heal(game, seat, choice);
  },
});

export const refill: BoutAction<ChoiceOf<'refill'>> = slagpit.action({
  type: 'refill',
  label: msg('Refill'),
  traits: { gear: ['ammo'] },
  offer(game, seat) {
    if (!held(game, seat, 'ammo')) return [];
    return fighterOf(game, seat).weapons.flatMap(({ card, ammo }, slot) =>
      ammo === null || ammo === weaponOf(game, card).ammo ? [] : { type: 'refill', slot },
    );
  },
  whyNot: (game, seat) => (held(game, seat, 'ammo') ? msg('No weapon of yours is short of ammo.') : undefined),
  describe: (game, seat, { slot }) => ({
    label: msg('Refill the {card}', { card: cardName(game, heldIn(game, seat, slot).card) }),
    card: held(game, seat, 'ammo'),
  }),
  perform(game, seat, { slot }) {
    const weapon = heldIn(game, seat, slot);
    playGear(game, seat, must(held(game, seat, 'ammo')));
    weapon.ammo = weaponOf(game, weapon.card).ammo ?? null;
    game.emit(events.card, { seat, card: weapon.card, deed: 'refills' });
  },
});

const ROUNDS: readonly Effect[] = ['hot-rounds', 'bore-round'];

export const load: BoutAction<ChoiceOf<'load'>> = slagpit.action({
  type: 'load',
  label: msg('Load'),
  traits: { gear: ROUNDS },
  offer(game, seat) {
    const { loaded, weapons } = fighterOf(game, seat);
    const choices: ChoiceOf<'load'>[] = [];
    for (const effect of ROUNDS) {
      const card = held(game, seat, effect);
      if (card === undefined || loaded.includes(card)) continue;
      if (weapons.some((weapon) => takes(game, weaponOf(game, weapon.card), card)))
        choices.push({ type: 'load', card });
    }
    return choices;
  },
  whyNot(game, seat) {
    const cards = ROUNDS.flatMap((effect) => held(game, seat, effect) ?? []);
    if (cards.length === 0) return undefined;
    const isLoaded = cards.every((card) => fighterOf(game, seat).loaded.includes(card));
    return isLoaded ? msg('You have that loaded already.') : msg('You have no cannon for hot rounds.');
  },
  describe: (game, _seat, { card }) => ({
    label: msg('Load the {card}', { card: cardName(game, card) }),
    card,
    notes: [textOfCard(gearOf(game, card))],
  }),
  perform(game, seat, { card }) {
    const { gear, loaded } = fighterOf(game, seat);
    loaded.push(...gear.splice(gear.indexOf(card), 1));
    game.emit(events.card, { seat, card, deed: 'plays' });
    game.trigger('cardSpent', { seat, card });
  },
});
