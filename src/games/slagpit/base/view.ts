import { sees, type Rng, type Seat, type Viewer } from '../../../kernel/index.ts';
import type { Card } from '../content/content.ts';
import { fire, whyNotFire } from './actions/fire.ts';
import { hazardsFor } from './board/hazards.ts';
import { fighterOf, gearOf, sideOf, speedOf } from './fighters.ts';
import { isGlowing } from './flow/rounds.ts';
import { act, barFor } from './flow/turn.ts';
import type { Bout } from './kit.ts';
import type { IdleCard, PitView } from './pit-view.ts';

export function view(game: Bout, viewer: Viewer): PitView {
  const { round, turn, fighters, scores, deck, crate, emptied, barrels, loot, mines, flags, pouring, lever } =
    game.world;
  const { arena, teams, numbers, frames, perks, weapons, gear } = game.content;
  return {
    ...{ arena, teams, numbers, frames, perks, weapons, gear },
    ...{ round, turn, scores, emptied, barrels, loot, mines, flags, pouring, lever },
    fighters: fighters.map((fighter, seat) => ({ ...fighter, side: sideOf(game, seat), speed: speedOf(fighter) })),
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

function idleCards(game: Bout, seat: Seat): IdleCard[] {
  const { weapons, gear } = fighterOf(game, seat);
  const bar = barFor(game, seat);
  const whyNotPlay = (card: Card) => {
    const { effect } = gearOf(game, card);
    if (effect === 'armour') return 'It is spent when you are wounded.';
    const action = game.edition.actions.find(({ action }) => action.traits?.gear?.includes(effect))?.action;
    if (!action) return 'Nothing here takes it.';
    const isOffered = action.offer(game, seat).some((choice) => !('card' in choice) || choice.card === card);
    return bar?.(action) ?? (isOffered ? undefined : (action.whyNot?.(game, seat) ?? 'It would do nothing now.'));
  };
  return [
    ...weapons.map((held, slot) => ({ card: held.card, slot, why: bar?.(fire) ?? whyNotFire(game, seat, held) })),
    ...[...new Set(gear)].map((card) => ({ card, why: whyNotPlay(card) })),
  ].filter((idle): idle is IdleCard => idle.why !== undefined);
}

/** Shuffles the deck afresh, along with the cards in another fighter's crate. */
export function redeal({ world }: Bout, seat: Seat, rng: Rng): void {
  const unseen = world.turn.seat === seat ? [] : world.crate;
  const cards = rng.shuffle(world.deck.draw.concat(unseen).sort());
  if (unseen.length > 0) world.crate = cards.splice(0, unseen.length);
  world.deck.draw = cards;
}
