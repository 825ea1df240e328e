import { expect, test } from 'vitest';
import { botStream, playOut } from '../../bots/play.ts';
import {
  createSetup,
  Edition,
  Game,
  Rng,
  type GameOptions,
  type Player,
  type SetupRequest,
} from '../../kernel/index.ts';
import { randomRequest } from '../../kernel/testing/index.ts';
import type { Brinelock, Dive } from './base/kit.ts';
import { brinelockGame } from './index.ts';

const editionOf = (request: SetupRequest) => new Edition(brinelockGame, createSetup(brinelockGame, request));
const crewOf = (size: number, player: Player) =>
  editionOf({ seed: 0, mode: size === 1 ? 'solo' : 'co-op', seats: Array<Player>(size).fill(player) });

function dive(edition: Edition<Brinelock>, seed: number, listen?: GameOptions['listen']): Dive {
  const game = Game.start(edition, seed, { listen });
  playOut(game, botStream(seed));
  return game;
}

const divesOf = (edition: Edition<Brinelock>, count: number) =>
  Array.from({ length: count }, (_, seed) => dive(edition, seed));
const share = <V>(all: V[], counts: (each: V) => boolean) => all.filter(counts).length / all.length;
const isWon = ({ outcome }: Dive) => outcome!.winners.length > 0;

/** The events, and the items gained, that show a bot making use of a rule. */
const SIGNS_OF_USE: Record<string, string[]> = {
  'booby-traps': ['grey-trap', 'trap-placed', 'trap-disarmed'],
  'hack-stash': ['hack-ended', 'stash-opened'],
  'loot-corpse': ['corpse-looted'],
  'turret-repair': ['turret-restored'],
  'taped-explosives': ['taped-grenades'],
  smartgun: ['smartgun'],
};

test('2,000 bot dives over all modes, crews and rule sets end well, with every rule fired and all that they offer used', () => {
  const idle = new Set(brinelockGame.rules.map(({ id }) => id));
  const unused = new Set(['crafted', ...[...idle].flatMap((id) => SIGNS_OF_USE[id] ?? [])]);
  const note = (type: string, data: { item?: string }) => unused.delete(type === 'gained' ? String(data.item) : type);
  for (let setUp = 0; setUp < 200; setUp++) {
    const player = setUp % 3 === 0 ? 'heuristic' : 'random';
    const edition = editionOf(randomRequest(brinelockGame, Rng.from(setUp), player));
    for (let seed = 10 * setUp; seed < 10 * (setUp + 1); seed++) {
      const game = dive(edition, seed, player === 'heuristic' ? note : undefined);
      for (const [id, count] of Object.entries(game.fired)) if (count > 0) idle.delete(id);
    }
  }
  expect([...idle, ...unused]).toEqual([]);
});

test.each([1, 2, 3, 4, 5])(
  'a heuristic crew of %i wins 15 to 60 dives in 100 and loses 3 in 10 of its dead to the brood, and a random crew wins fewer than 2',
  (size) => {
    const dives = divesOf(crewOf(size, 'heuristic'), 200);
    const deaths = dives.flatMap(({ world }) => world.crew.flatMap(({ death }) => death ?? []));
    expect(share(dives, isWon)).toBeGreaterThanOrEqual(0.15);
    expect(share(dives, isWon)).toBeLessThanOrEqual(0.6);
    expect(share(deaths, (cause) => ['intruder', 'larva', 'melee'].includes(cause))).toBeGreaterThanOrEqual(0.3);
    expect(share(divesOf(crewOf(size, 'random'), 100), isWon)).toBeLessThan(0.02);
  },
);
