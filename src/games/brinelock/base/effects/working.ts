import { msg, must, type Seat } from '../../../../kernel/index.ts';
import { COLOURS } from '../../content/schema.ts';
import { canBoard, endIfEmpty, launchBell, seatsThatAre } from '../ending.ts';
import { report } from '../events.ts';
import { drawItems, giveCards, holds, show, spend } from '../items.ts';
import type { Dive } from '../kit.ts';
import { credit } from '../objectives.ts';
import { crewOf } from '../station.ts';
import { itemOf, printed, theItem } from '../words.ts';
import type { ItemId } from '../world.ts';
import { plainIf, type Handlers } from './handler.ts';

const partsOf = (game: Dive, recipe = ''): readonly ItemId[] => must(game.content.recipes[recipe], 'a recipe');

/** Turns a seat's items into another. */
export function craft(game: Dive, seat: Seat, parts: readonly ItemId[], item: ItemId): void {
  for (const part of parts) spend(game, seat, part);
  credit(game, seat, 'craft');
  report(game, 'crafted', { seat, item });
  giveCards(game, seat, [item]);
}

export const WORKING: Handlers<'requisition' | 'take' | 'craft' | 'study' | 'call' | 'winch' | 'board'> = {
  requisition: {
    aims: ({ world: { decks } }) =>
      COLOURS.filter((colour) => decks[colour].draw.length + decks[colour].discards.length > 0).map((colour) => ({
        colour,
      })),
    idle: msg('Every item deck is empty.'),
    describe: (_game, _seat, _effect, { colour = 'red' }) => ({
      label: msg('Draw {colour, select, red {a red item} yellow {a yellow item} other {a green item}}', { colour }),
    }),
    apply: (game, seat, _effect, { colour = 'red' }) => giveCards(game, seat, drawItems(game, colour, 1)),
  },

  take: {
    aims: () => plainIf(true),
    idle: msg('There is none left.'),
    describe: (game, _seat, { item }) => ({
      label: msg('Take {item}', { item: theItem(game, item) }),
      detail: printed(itemOf(game, item).text),
    }),
    apply: (game, seat, { item }) => giveCards(game, seat, [item]),
  },

  craft: {
    aims: (game, seat) =>
      Object.keys(game.content.recipes)
        .filter((recipe) => partsOf(game, recipe).every((part) => holds(game, seat, part)))
        .map((recipe) => ({ recipe })),
    idle: msg('You do not hold both items of any recipe.'),
    declare: (game, seat, { recipe }) => show(game, seat, partsOf(game, recipe)),
    describe: (game, _seat, _effect, { recipe = '' }) => ({
      label: msg('Craft {item} from {parts}', {
        item: theItem(game, recipe),
        parts: partsOf(game, recipe).map((part) => theItem(game, part)),
      }),
      detail: printed(itemOf(game, recipe).text),
    }),
    apply: (game, seat, _effect, { recipe = '' }) => craft(game, seat, partsOf(game, recipe), recipe),
  },

  study: {
    aims: (game, seat) => plainIf(holds(game, seat, 'specimen')),
    idle: msg('You hold no specimen.'),
    describe: () => ({ label: msg('Study the specimen') }),
    apply(game, seat) {
      spend(game, seat, 'specimen');
      credit(game, seat, 'study');
      report(game, 'studied', { seat });
    },
  },

  call: {
    aims: (game, seat) => plainIf(!crewOf(game, seat).deeds.call),
    idle: msg('You have sent the call already.'),
    describe: () => ({ label: msg('Send the distress call') }),
    apply(game, seat) {
      credit(game, seat, 'call');
      report(game, 'called', { seat });
    },
  },

  winch: {
    aims: ({ world }) => plainIf(!world.bell.winchFree),
    idle: msg('The winch is free already.'),
    describe: () => ({ label: msg('Free the winch') }),
    apply(game, seat) {
      game.world.bell.winchFree = true;
      credit(game, seat, 'winch');
      report(game, 'winch-freed', { seat });
    },
  },

  board: {
    aims: (game) => plainIf(canBoard(game)),
    idle: ({ world: { bell } }) =>
      bell.winchFree
        ? msg('The bell is away until round {round}.', { round: bell.backInRound })
        : msg('The winch must first be freed, in the Winch house on level 3.'),
    describe: (game, seat) => ({
      label: msg('Board the bell'),
      detail: msg('You cannot get out again.'),
      risks: crewOf(game, seat).larva > 0 ? [{ label: msg('Your larva kills you on the way up'), chance: 1 }] : [],
    }),
    apply(game, seat) {
      crewOf(game, seat).state = 'aboard';
      report(game, 'boarded', { seat });
      game.trigger('boarded', { seat });
      if (seatsThatAre(game, 'aboard').length >= game.content.numbers.bell.seats) launchBell(game);
      else endIfEmpty(game);
    },
  },
};
