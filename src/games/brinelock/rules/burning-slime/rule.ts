import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { brinelock, isFlooded, ON_A_HIT, roomAt, type Brinelock, type Dive, type RoomId } from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

/** Whether a room is on fire once it has been entered. Of a face-down room, this tells its token's secret. */
function burnsOnEntry(game: Dive, room: RoomId): boolean {
  const { fire, token } = roomAt(game, room);
  return fire || (token !== null && game.content.tokens[token]?.symbol === 'fire' && !isFlooded(game, room));
}

export const burningSlime: Rule<Brinelock> = defineRule(brinelock, {
  id: 'burning-slime',
  title: 'Burning slime',
  text: msg('Entering a slime room that is on fire slimes you only on a hit.'),
  credit: CREDIT,
  sourceHeading: 'Room with slime',
  modify: { slimeOnEntry: (table, { room }, { game }) => (burnsOnEntry(game, room) ? ON_A_HIT : table) },
  scene,
  remix,
  table: { page: 'slime' },
});
