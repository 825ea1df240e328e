import { boobyTraps } from './rule.ts';
import { capitalised, counted } from '../../../../kernel/index.ts';
import { rowDeed, ruling } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { disarm, droneArrives, droneLost, enter, scout, stepPast } from './tracker.entering.ts';
import { blast, goOff } from './tracker.going-off.ts';
import { IN_SUPPLY, lies, theTrap, traps, trapStatus } from './tracker.traps.ts';

const craft = rowDeed(traps, 'craft-trap', {
  label: 'Craft',
  when: lies('supply'),
  fields: { who: field.player('Who crafts it, in the Crafting room?') },
  log({ table, row, who }) {
    const { recipe, recipePart } = optionsOf(table, boobyTraps);
    const items = [recipe.join(' or '), recipePart.replace('-', ' ')].filter(Boolean);
    return `${table.name(who)} crafts ${theTrap(table, row)}: ${items.join(', and ')}.`;
  },
  perform: ({ row, who }) => [traps.set(row.id, { ...IN_SUPPLY, where: 'carried', holder: who })],
});

const place = rowDeed(traps, 'place-trap', {
  label: 'Place',
  when: lies('carried'),
  fields: { room: field.text('Room'), status: trapStatus },
  log: ({ table, row, room }) =>
    `${capitalised(theTrap(table, row))} is placed face down${room && ` in ${room}`}, for ${counted(optionsOf(table, boobyTraps).placeCost, 'card')}.`,
  perform: ({ row, room, status }) => [
    traps.set(row.id, { where: 'placed', room, status, revealed: false, scouts: [] }),
  ],
});

const take = rowDeed(traps, 'take-trap', {
  label: 'Pick up',
  when: lies('disarmed'),
  fields: { who: field.player('Who picks it up?') },
  log: ({ table, row, who }) => `${table.name(who)} picks up ${theTrap(table, row)}.`,
  perform: ({ row, who }) => [traps.set(row.id, { ...IN_SUPPLY, where: 'carried', holder: who })],
});

const destroy = rowDeed(traps, 'destroy-trap', {
  label: 'Destroy',
  destroys: true,
  when: lies('placed', 'disarmed'),
  judge: ({ table, row }) =>
    ruling(`${capitalised(theTrap(table, row))} is destroyed, and does not go off.`, traps.set(row.id, IN_SUPPLY)),
});

export default tracker(boobyTraps, {
  ledgers: [traps],
  deeds: [craft, place, enter, disarm, scout, take, destroy, stepPast, droneArrives, droneLost, goOff, blast],
  modify: {
    burdens: (burdens, { seat }, { game }) => [
      ...burdens,
      ...traps
        .rows(game)
        .flatMap(({ where, holder }) =>
          where === 'carried' && holder === seat ? [{ what: 'a trap', weight: 1 }] : [],
        ),
    ],
  },
});
