// The preview of a choice that a rule offers: an action's, or the answer to its question.
import { msg, type Seat, type Text } from '../../../kernel/index.ts';
import { outlookInWords, type Offered, type Outlook } from '../../../workshop/index.ts';
import type { Square } from '../arena/index.ts';
import { blastDiceOn } from '../base/combat/blows.ts';
import type { Bout } from '../base/kit.ts';
import { describeWay } from '../base/movement/describe.ts';
import { jumpTo } from '../base/movement/way.ts';
import type { BoutPreview } from '../base/preview.ts';
import { isFree } from '../base/fighters.ts';
import { blastIn, victimsOf, worthOf, type Values } from './outlooks.ts';
import { whereIs } from './words/common.ts';

/** Where the chooser is sure to be teleported, if they are. */
function destinationIn(game: Bout, seat: Seat, outlooks: readonly Outlook[]): Square | undefined {
  const move = outlooks.find(({ word, chance, values }) => word === 'move' && chance === 1 && values?.who === seat);
  const to = (move?.values as Values | undefined)?.to;
  return to !== undefined && isFree(game, to) ? to : undefined;
}

export function previewOf(game: Bout, seat: Seat, { label, target, outlooks }: Offered): BoutPreview<Text> {
  const thing = target?.thing;
  const at =
    target?.noun === 'player' ? whereIs(game, thing as Seat) : target?.noun === 'place' ? (thing as Square) : undefined;
  const odds = outlooks.flatMap((outlook) => victimsOf(game, outlook));
  // Two harms to one fighter may or may not both happen, so their odds are left to the notes.
  const victims = odds.filter((one) => odds.every((other) => other === one || other.seat !== one.seat));
  const blast = outlooks.map(blastIn).find((each) => each !== undefined);
  const to = destinationIn(game, seat, outlooks);
  return {
    label,
    ...(at !== undefined && { at, tool: msg('Choose') }),
    ...(to !== undefined && describeWay(game, seat, jumpTo(to, 'teleport'))),
    ...(victims.length > 0 && { victims }),
    area: blast && game.derived.squares.filter((square) => blastDiceOn(game, blast.gun, blast.from, square) > 0),
    notes: outlooks.map(outlookInWords),
    worth: worthOf(game, seat, outlooks),
  };
}
