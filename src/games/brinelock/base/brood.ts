import { must, sum } from '../../../kernel/index.ts';
import { INTRUDER_KINDS } from '../content/schema.ts';
import { report } from './events.ts';
import { intruderAttack } from './intruder-attack.ts';
import { loudness, placeIntruder } from './intruders.ts';
import type { Dive } from './kit.ts';
import { ROOMS } from './layout.ts';
import { crewIn, roomAt } from './station.ts';
import type { RoomId } from './world.ts';

export const broodSize = ({ world }: Dive): number => sum(INTRUDER_KINDS.map((kind) => world.brood[kind]));

/** Draws an intruder from the brood deck into a room, unless the deck is empty. It may lunge at the crew there. */
export function spawnIntruder(game: Dive, room: RoomId): void {
  const { brood } = game.world;
  const cards = broodSize(game);
  if (cards === 0) return;
  let card = game.stream('brood').int(cards);
  const kind = must(INTRUDER_KINDS.find((each) => (card -= brood[each]) < 0));
  brood[kind]--;
  const intruder = game.world.nextIntruder;
  placeIntruder(game, kind, room, 'brood');
  for (let lunge = 0; lunge < game.content.numbers.lunges; lunge++) game.push(intruderAttack({ intruder }));
}

/** A flood draws intruders into the loudest room, and clears its noise. On a tie they go to the crew. */
export function driveOut(game: Dive): void {
  for (let left = game.content.numbers.water.drives; left > 0 && broodSize(game) > 0; left--) {
    const levels = loudness(game, { hunting: false });
    const loudest = ROOMS.filter((each) => levels[each] === Math.max(...levels));
    const room = loudest.find((each) => crewIn(game, each).length > 0) ?? must(loudest[0]);
    roomAt(game, room).noise = 0;
    report(game, 'driven-out', { room });
    spawnIntruder(game, room);
  }
}
