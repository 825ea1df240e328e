import { defineRule, msg, type Rule } from '../../../../kernel/index.ts';
import { ON_A_HIT } from '../../base/dice.ts';
import { burnsOnEntry } from '../../base/fire.ts';
import { brinelock, type Brinelock } from '../../base/kit.ts';
import { CREDIT } from '../credits.ts';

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
  table: { page: 'slime' },
});
