import { sees, type Rng, type Seat, type Text, type Viewer } from '../../../kernel/index.ts';
import { hazardsFor } from './board/hazards.ts';
import { handSizeOf, sideOf, speedOf } from './fighters.ts';
import { isGlowing } from './flow/rounds.ts';
import { act } from './flow/turn.ts';
import { idleCards } from './idle-cards.ts';
import type { Bout } from './kit.ts';
import type { BoutView } from './view-types.ts';

export function view(game: Bout, viewer: Viewer): BoutView<Text> {
  const { round, turn, fighters, scores, deck, crate, emptied, barrels, loot, mines, flags, pouring, lever } =
    game.world;
  const { arena, teams, numbers, frames, perks } = game.content;
  return {
    ...{ arena, teams, numbers, frames, perks, ...game.derived.items },
    ...{ round, turn, scores, emptied, barrels, loot, mines, flags, pouring, lever },
    ...(game.world.refills && { refills: game.world.refills }),
    fighters: fighters.map((fighter, seat) => ({
      ...fighter,
      side: sideOf(game, seat),
      speed: speedOf(fighter),
      handSize: handSizeOf(game, seat),
    })),
    target: game.derived.target,
    hazards: hazardsFor(game, null).map(({ source: { kind, name }, squares, dice }) => ({
      kind,
      name,
      squares,
      dice: dice === 'fatal' ? 0 : dice,
    })),
    glowing: isGlowing(game),
    deck: deck.draw.length,
    discards: deck.discards,
    crate: sees(viewer, turn.seat) ? crate : [],
    idle: game.decisions[0]?.kind === act.kind ? idleCards(game, turn.seat) : [],
  };
}

/** Shuffles the deck afresh, along with the cards in another fighter's crate. */
export function redeal({ world }: Bout, seat: Seat, rng: Rng): void {
  const unseen = world.turn.seat === seat ? [] : world.crate;
  const cards = rng.shuffle(world.deck.draw.concat(unseen).sort());
  if (unseen.length > 0) world.crate = cards.splice(0, unseen.length);
  world.deck.draw = cards;
}
