import { defineRule, msg, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  crewOf,
  drawItems,
  findRoom,
  giveCards,
  roomOf,
  type Brinelock,
  type Dive,
  type RoomId,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface LootCorpseOptions {
  room: 'bunkroom' | 'surgery';
  cost: number;
}

const looted = brinelock.event<{ seat: Seat; room: RoomId }>('corpse-looted', ({ seat }, game) =>
  msg('{name} goes through the pockets of the corpse.', { name: game.name(seat) }),
);

/** Where the corpse lies, once it can be seen and until it is looted. */
function corpseOf(game: Dive): RoomId | undefined {
  const { options, state } = game.rule(lootCorpse);
  return state.looted ? undefined : findRoom(game, options.room);
}

const loot = brinelock.action<{ type: 'loot-corpse' }>({
  type: 'loot-corpse',
  label: msg('Loot the corpse'),
  traits: { cost: (game) => game.rule(lootCorpse).options.cost },
  offer(game, seat) {
    const { options, state } = game.rule(lootCorpse);
    return !state.looted && roomOf(game, seat).kind === options.room ? [{ type: 'loot-corpse' }] : [];
  },
  describe: (game, seat) => ({
    label: msg('Loot the corpse'),
    room: crewOf(game, seat).room,
    detail: msg('Take the top yellow item.'),
  }),
  perform(game, seat) {
    game.rule(lootCorpse).state.looted = true;
    game.emit(looted, { seat, room: crewOf(game, seat).room });
    giveCards(game, seat, drawItems(game, 'yellow', 1));
  },
});

export const lootCorpse: Rule<Brinelock, LootCorpseOptions, { looted: boolean }> = defineRule(brinelock, {
  id: 'loot-corpse',
  title: 'Loot the corpse',
  text: msg(
    'A corpse lies in the station. Once in a dive, for {cost, plural, one {# card} other {# cards}}, ' +
      'someone in its room may take the top yellow item.',
  ),
  credit: CREDIT,
  sourceHeading: 'Loot the blue character corpse',
  rulings: [
    msg(
      'It lies in the {room, select, surgery {Surgery, and shows when that room is turned up} ' +
        "other {Bunkroom, which stands for the source's starting room}}.",
    ),
  ],
  options: {
    room: option.oneOf('Where the corpse lies', ['bunkroom', 'surgery']),
    cost: option.integer('Cards to loot it', 1, 0, 3),
  },
  state: () => ({ looted: false }),
  actions: [loot],
  markers({ game }) {
    const room = corpseOf(game);
    return room === undefined ? [] : [{ place: { room }, glyph: '†', icon: 'corpse', label: msg('A corpse to loot') }];
  },
  hints({ game }) {
    const room = corpseOf(game);
    return room === undefined ? [] : [{ type: 'goal', choice: 'loot-corpse', room, worth: 30 }];
  },
  scene,
  remix,
  table: {
    page: 'items',
    text: msg(
      'Once in a game, for {cost, plural, one {# card} other {# cards}}, someone in the room with the blue ' +
        'character corpse may take the top yellow item.',
    ),
    rulings: [
      msg(
        'It lies in the {room, select, surgery {Surgery, and shows when that room is turned up} other {Hibernatorium}}.',
      ),
    ],
    options: { room: { values: { bunkroom: 'Hibernatorium' } } },
  },
});
