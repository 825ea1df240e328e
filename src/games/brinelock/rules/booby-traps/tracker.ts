import { boobyTraps } from './rule.ts';
import { listed, msg, term, valueInWords } from '../../../../kernel/index.ts';
import { rowDeed, ruling } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import { disarm, droneArrives, droneLost, enter, scout, stepPast } from './tracker.entering.ts';
import { blast, goOff } from './tracker.going-off.ts';
import { IN_SUPPLY, lies, setOf, traps, trapStatus } from './tracker.traps.ts';

const craft = rowDeed(traps, 'craft-trap', {
  label: 'Craft',
  when: lies('supply'),
  fields: { who: field.player('Who crafts it, in the Crafting room?') },
  log({ table, row, who }) {
    const { recipe, recipePart } = optionsOf(table, boobyTraps);
    const part = valueInWords(recipePart);
    const items =
      recipe.length > 0 ? msg('{first}, and {part}', { first: listed(recipe.map(term), 'or'), part }) : part;
    return msg(
      '{name} crafts {set, select, grey {the grey trap} silver {the silver trap} other {the black trap}}: {items}.',
      { name: table.name(who), set: setOf(row), items },
    );
  },
  perform: ({ row, who }) => [traps.set(row.id, { ...IN_SUPPLY, where: 'carried', holder: who })],
});

const place = rowDeed(traps, 'place-trap', {
  label: 'Place',
  when: lies('carried'),
  fields: { room: field.text('Room'), status: trapStatus },
  log: ({ table, row, room }) =>
    msg(
      '{set, select, grey {The grey trap} silver {The silver trap} other {The black trap}} is placed face down{named, select, true { in {room}} other {}}, for {count, plural, one {# card} other {# cards}}.',
      { set: setOf(row), named: room !== '', room, count: optionsOf(table, boobyTraps).placeCost },
    ),
  perform: ({ row, room, status }) => [
    traps.set(row.id, { where: 'placed', room, status, revealed: false, scouts: [] }),
  ],
});

const take = rowDeed(traps, 'take-trap', {
  label: 'Pick up',
  when: lies('disarmed'),
  fields: { who: field.player('Who picks it up?') },
  log: ({ table, row, who }) =>
    msg('{name} picks up {set, select, grey {the grey trap} silver {the silver trap} other {the black trap}}.', {
      name: table.name(who),
      set: setOf(row),
    }),
  perform: ({ row, who }) => [traps.set(row.id, { ...IN_SUPPLY, where: 'carried', holder: who })],
});

const destroy = rowDeed(traps, 'destroy-trap', {
  label: 'Destroy',
  destroys: true,
  when: lies('placed', 'disarmed'),
  judge: ({ row }) =>
    ruling(
      msg(
        '{set, select, grey {The grey trap} silver {The silver trap} other {The black trap}} is destroyed, and does not go off.',
        { set: setOf(row) },
      ),
      traps.set(row.id, IN_SUPPLY),
    ),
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
          where === 'carried' && holder === seat ? [{ what: msg('a trap'), weight: 1 }] : [],
        ),
    ],
  },
});
