import { must, type Rng } from '../../../../kernel/index.ts';
import { tileAt } from '../../arena/index.ts';
import { SIDEARM, type Card, type Content } from '../../content/content.ts';
import { oncePerBoard } from '../board/board.ts';
import type { Bout } from '../kit.ts';
import type { Fighter, Flag, World } from '../world.ts';

/** Every card of the deck. */
const deckOf = oncePerBoard(({ derived: { items } }): readonly Card[] =>
  Object.entries({ ...items.weapons, ...items.gear })
    .flatMap(([card, { copies }]) => Array<Card>(copies).fill(card))
    .sort(),
);

/** Frames are dealt without repeats for as long as they last. */
function newFighters({ entrants, frames }: Content, rng: Rng): Fighter[] {
  const all = Object.keys(frames).sort();
  let spare = rng.shuffle(all.filter((id) => !entrants.some(({ build }) => build === id)));
  const deal = () => {
    if (spare.length === 0) spare = rng.shuffle([...all]);
    return must(spare.pop());
  };
  return entrants.map(({ team, build: picked }) => {
    const dealt = picked ?? deal();
    const { health, speed, accuracy, perk } = typeof dealt === 'string' ? must(frames[dealt], 'a frame') : dealt;
    return {
      frame: typeof dealt === 'string' ? dealt : null,
      build: { health, speed, accuracy, perk },
      team,
      square: null,
      health,
      slowed: 0,
      weapons: [{ card: SIDEARM, ammo: null }],
      gear: [],
      loaded: [],
      frags: 0,
      deaths: 0,
    };
  });
}

function newFlags(game: Bout): Flag[] {
  if (game.mode !== 'capture-the-flag') return [];
  return [0, 1].map((team) => {
    const isBase = (square: number) => {
      const tile = tileAt(game.content.arena, square);
      return tile.kind === 'flag-base' && tile.team === team;
    };
    const base = must(game.derived.squaresOf('flag-base').find(isBase), 'a flag base');
    return { team, base, square: base, carrier: null, since: 0 };
  });
}

export function newWorld(game: Bout): World {
  const { content } = game;
  return {
    round: 0,
    turn: { number: 0, seat: 0, points: 0, heat: 0, overheated: false, acted: false, fired: false },
    fighters: newFighters(content, game.stream('setup')),
    scores: Array<number>(content.teams || game.seats.length).fill(0),
    deck: { draw: game.stream('deck').shuffle([...deckOf(game)]), discards: [] },
    crate: [],
    emptied: [],
    barrels: [...game.derived.squaresOf('barrel')],
    loot: [],
    mines: [],
    flags: newFlags(game),
    pouring: false,
    lever: null,
  };
}
