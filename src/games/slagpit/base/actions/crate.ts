import { done, drawCards, msg, type FrameKind, type Question, type Seat } from '../../../../kernel/index.ts';
import { discard, giveCard, notesOnGaining } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { emptyCrate, whenRefilled } from '../crates.ts';
import { events } from '../events.ts';
import { fighterOf, perkOf, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';
import { cardName } from '../wording.ts';

export const keep: Question<{ seat: Seat }, ChoiceOf<'keep'>> = slagpit.question('keep', {
  prompt: () => msg('Keep one card from the crate.'),
  choices: (game) => [...new Set(game.world.crate)].map((card) => ({ type: 'keep', card })),
  describe: (game, { seat }, { card }) => ({
    label: msg('Keep the {card}', { card: cardName(game, card) }),
    card,
    notes: notesOnGaining(game, seat, card),
  }),
});

export const openingCrate: FrameKind<{ seat: Seat }> = slagpit
  .frame<{ seat: Seat }>('crate')
  .step('look', (game, { seat }) => {
    const { world } = game;
    const square = squareOf(game, seat);
    const count = game.content.numbers.crateCards + perkOf(game, fighterOf(game, seat), 'keen-eyed');
    emptyCrate(game, square);
    world.crate = drawCards(game, 'deck', world.deck, game.modify('crateCards', count, { seat }));
    if (world.crate.length > 0) return keep({ seat });
    game.emit(events['crate-opened'], { seat, square, kept: null, discarded: [] });
    game.trigger('searched', { seat, square });
    return done;
  })
  .step('keep', (game, { seat }, { card }) => {
    const discarded = game.world.crate.toSpliced(game.world.crate.indexOf(card), 1);
    game.world.crate = [];
    for (const other of discarded) discard(game, other);
    const square = squareOf(game, seat);
    game.emit(events['crate-opened'], { seat, square, kept: card, discarded });
    giveCard(game, seat, card);
    game.trigger('searched', { seat, square });
  });

const isAtCrate = (game: Bout, seat: Seat) => game.derived.kindOf(squareOf(game, seat)) === 'crate';

export const openCrate: BoutAction<ChoiceOf<'open-crate'>> = slagpit.action({
  type: 'open-crate',
  label: msg('Open the crate'),
  offer: (game, seat) =>
    isAtCrate(game, seat) && !game.world.emptied.includes(squareOf(game, seat)) ? [{ type: 'open-crate' }] : [],
  whyNot: (game, seat) => (isAtCrate(game, seat) ? whenRefilled(game.world, squareOf(game, seat)) : undefined),
  describe: () => ({ label: msg('Open the crate') }),
  perform: (game, seat) => game.push(openingCrate({ seat })),
});
