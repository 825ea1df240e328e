import { msg } from '../../../kernel/index.ts';
import { defineDialect, GameWorkshop, under, type Dialect } from '../../../workshop/index.ts';
import type { Brinelock } from '../base/kit.ts';
import { GALLERY } from './gallery/index.ts';
import { setting } from './setting.ts';
import { ACTION } from './words/action.ts';
import { CREW_EFFECTS } from './words/crew-effects.ts';
import { CREW } from './words/crew.ts';
import { DEEDS } from './words/deeds.ts';
import { DIALS } from './words/dials.ts';
import { DICE } from './words/dice.ts';
import { INTRUDERS } from './words/intruders.ts';
import { ITEMS } from './words/items.ts';
import { MOMENTS } from './words/moments.ts';
import { NEW_ITEMS } from './words/new-items.ts';
import { NEW_OBJECTIVES } from './words/new-objectives.ts';
import { PASSAGES } from './words/passages.ts';
import { ROLES } from './words/roles.ts';
import { ROOM_EFFECTS } from './words/room-effects.ts';
import { ROOM_WORDS } from './words/rooms.ts';
import { STATION } from './words/station.ts';
import { THREATS } from './words/threats.ts';

const dialect = (): Dialect =>
  defineDialect(setting, [
    ...ROLES,
    ACTION,
    ...under(msg('New cards'), [...NEW_ITEMS, ...NEW_OBJECTIVES]),
    ...MOMENTS,
    ...THREATS,
    ...DIALS,
    ...DEEDS,
    ...under(msg('The crew'), [...CREW, ...CREW_EFFECTS]),
    ...under(msg('Rooms'), [...ROOM_WORDS, ...ROOM_EFFECTS, ...PASSAGES]),
    ...under(msg('Intruders'), INTRUDERS),
    ...under(msg('Items'), ITEMS),
    ...under(msg('The water and the bell'), STATION),
    ...under(msg('The attack die'), DICE),
  ]);

export const workshop: GameWorkshop<Brinelock> = new GameWorkshop<Brinelock>(dialect, GALLERY);
