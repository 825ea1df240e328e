import { msg, must } from '../../../../kernel/index.ts';
import { dropWeapon, giveCard, heldIn, notesOnGaining } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { events } from '../events.ts';
import { fighterOf, squareOf } from '../fighters.ts';
import { slagpit, type BoutAction } from '../kit.ts';
import { cardName } from '../wording.ts';

export const take: BoutAction<ChoiceOf<'take'>> = slagpit.action({
  type: 'take',
  label: msg('Take'),
  offer(game, seat) {
    const { loot: floor, turn } = game.world;
    const here = squareOf(game, seat);
    const choices: ChoiceOf<'take'>[] = [];
    floor.forEach((loot, index) => {
      if (loot.square !== here || loot.dropped === turn.number) return;
      const isRepeat = choices.some(
        (other) => floor[other.loot]?.card === loot.card && floor[other.loot]?.ammo === loot.ammo,
      );
      if (!isRepeat && game.modify('mayTake', true, { seat, loot })) choices.push({ type: 'take', loot: index });
    });
    return choices;
  },
  whyNot({ world: { loot, turn, fighters } }, seat) {
    const isOwn = loot.some(({ square, dropped }) => square === fighters[seat]?.square && dropped === turn.number);
    return isOwn ? msg('You dropped it in this turn.') : undefined;
  },
  describe(game, seat, { loot }) {
    const { card, ammo } = must(game.world.loot[loot]);
    const name = cardName(game, card);
    const label =
      ammo === null ? msg('Take the {name}', { name }) : msg('Take the {name} ({ammo} ammo)', { name, ammo });
    return { label, card, notes: notesOnGaining(game, seat, card) };
  },
  perform(game, seat, { loot }) {
    const { card, ammo } = must(game.world.loot.splice(loot, 1)[0]);
    game.emit(events.card, { seat, card, deed: 'takes' });
    giveCard(game, seat, card, ammo);
  },
});

export const drop: BoutAction<ChoiceOf<'drop'>> = slagpit.action({
  type: 'drop',
  label: msg('Drop'),
  offer(game, seat) {
    const choices: ChoiceOf<'drop'>[] = [];
    for (let slot = 1; slot < fighterOf(game, seat).weapons.length; slot++) choices.push({ type: 'drop', slot });
    return choices;
  },
  describe(game, seat, { slot }) {
    const { card } = heldIn(game, seat, slot);
    return { label: msg('Drop the {card}', { card: cardName(game, card) }), card, slot };
  },
  perform: (game, seat, { slot }) => dropWeapon(game, seat, slot),
});
