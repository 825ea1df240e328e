import { done, given, msg, type FrameKind, type Question, type Seat } from '../../../../kernel/index.ts';
import { type Square } from '../../arena/index.ts';
import { SPAWN_PLATE } from '../../content/content.ts';
import type { ChoiceOf } from '../choices.ts';
import { fighterOf, isFree } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import { risksOf } from '../movement/describe.ts';
import { travel } from '../movement/travel.ts';
import { jumpTo } from '../movement/way.ts';
import { placeName } from '../wording.ts';

/** A fighter's free spawns, or else the nearest free floor. On a map with no room at all, there is none. */
function entrances(game: Bout, seat: Seat): ChoiceOf<'spawn'>[] {
  const board = game.derived;
  const spawns = board.spawnsOf(fighterOf(game, seat).team);
  const isOpen = (square: Square) => isFree(game, square) && game.modify('maySpawn', true, { seat, square });
  const free = spawns.filter(isOpen);
  if (free.length > 0) return free.map((at) => ({ type: 'spawn', at }));
  const away = (square: Square) => spawns.reduce((least, at) => Math.min(least, board.distance(at, square)), Infinity);
  const floor = board.squares.filter((square) => board.kindOf(square) === 'floor' && isOpen(square));
  return floor
    .sort((a, b) => away(a) - away(b))
    .slice(0, 1)
    .map((at) => ({ type: 'spawn', at }));
}

export const chooseSpawn: Question<{ seat: Seat }, ChoiceOf<'spawn'>> = slagpit.question('spawn', {
  prompt: () => msg('Pick a spawn.'),
  choices: (game, { seat }) => entrances(game, seat),
  describe: (game, { seat }, { at }) => ({
    label: msg('Enter at {place}', { place: placeName(game, at) }),
    at,
    tool: msg('Enter'),
    risks: risksOf(game, seat, jumpTo(at, 'spawn')),
  }),
});

/** Brings a fighter who is out back in, healed and plated: `at` a square if it is free, or else at a spawn that they pick. */
export const spawnFighter: FrameKind<{ seat: Seat; at?: Square }> = slagpit
  .frame<{ seat: Seat; at?: Square }>('spawning')
  .step('choose', (game, { seat, at }) => {
    const choices = entrances(game, seat);
    const fighter = fighterOf(game, seat);
    const isPlaced = at !== undefined && isFree(game, at);
    if (fighter.square !== null || fighter.out || (choices.length === 0 && !isPlaced)) return done;
    fighter.health = fighter.build.health;
    fighter.gear = [SPAWN_PLATE];
    if (isPlaced) return given({ at });
    const isDealt = game.content.randomSpawns && game.world.round === 1;
    return isDealt ? given(game.stream('spawns').pick(choices)) : chooseSpawn({ seat });
  })
  .step('enter', (_game, { seat }, { at }) => travel(seat, jumpTo(at, 'spawn')));
