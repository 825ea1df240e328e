import {
  capitalised,
  defineRule,
  msg,
  type Marker,
  type Rule,
  type Text,
  type Viewer,
} from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  crewOf,
  inCombat,
  knows,
  STATUSES,
  TABLE_FACES,
  type Brinelock,
  type Fixture,
  type Place,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { PLACING_FRAMES, TRAP_ACTIONS } from './actions.ts';
import { disarming, DISARMING_FRAMES, meetingTrap, risksOfDisarming, risksOfEntering } from './disarming.ts';
import { TRAP_OPTIONS, TRAP_SETS, trapTargets, type BoobyTrapsOptions } from './figures.ts';
import { setOff, trapBlast } from './going-off.ts';
import { trapHints } from './hints.ts';
import { armedTrapIn, BOOBY_TRAPS, destroyTrap, itemOfSet, showTrap, trapIn, type Trap, type Traps } from './traps.ts';
import { scene } from './scene.ts';

export * from './figures.ts';

const TRAP: Fixture = { id: 'trap', name: msg('the trap') };

const TRAP_CARDS = Object.fromEntries(
  TRAP_SETS.map((set) => [
    itemOfSet(set),
    { title: capitalised(`${set} trap`), text: msg('Place it in a room where you are alone.'), worth: 18 },
  ]),
);

const droneLost = brinelock.event<object>('drone-lost', () => msg('The drone is lost.'));

function markerOf(trap: Trap, viewer: Viewer): Marker<Place, Text> {
  const status = knows(viewer, trap) && !trap.disarmed ? trap.status : undefined;
  const unknown = trap.scouted ? msg('green or yellow') : msg('status unknown');
  const state = trap.disarmed
    ? msg('disarmed')
    : status
      ? msg('{status, select, green {green} yellow {yellow} other {red}}', { status })
      : unknown;
  const glyph = trap.disarmed ? '-' : (status?.charAt(0).toUpperCase() ?? '?');
  return {
    place: { room: trap.room },
    glyph,
    icon: 'trap',
    colour: status,
    label: msg('{set, select, grey {Grey trap} silver {Silver trap} other {Black trap}}: {state}', {
      set: trap.set,
      state,
    }),
  };
}

export const boobyTraps: Rule<Brinelock, BoobyTrapsOptions, Traps> = defineRule(brinelock, {
  id: BOOBY_TRAPS,
  title: 'Booby traps',
  text: msg(
    'Up to three traps can be made in the Crafting room. Place one where you are alone, secretly green (off), yellow ' +
      '(intruders) or red (all but you). Entering its room reveals it, and sets it off if it is set for whoever entered; a ' +
      'careful entry may step past. A repair buys one try at disarming it, and 1 damage destroys it. A drone can scout a ' +
      'trap, but a red one takes the drone with it.',
  ),
  credit: CREDIT,
  sourceHeading: 'Crafting a booby trap; Using the booby trap; Interacting with booby traps',
  rulings: [
    {
      ...msg(
        'The recipe is {recipe, select, none {not in use} other {a {recipe}, and {recipePart, select, tool_kit {a tool kit} ' +
          'duct_tape {duct tape} flare {a flare} other {spare parts}}}}.',
      ),
      join: 'or',
    },
    msg('Placing costs {placeCost, plural, one {# card} other {# cards}}, and a room holds one trap.'),
    msg(
      "A careful entry sets a red trap off on these faces: {carefulFaces}. The placer's own entry " +
        '{ownerReveals, select, true {reveals} other {does not reveal}} its status.',
    ),
    msg(
      'When a trap goes off, each figure in the room rolls, the placer too: Miss {damageMiss}, Graze {damageGraze}, ' +
        'Hit {damageHit}, Double {damageDouble}. A turret is no figure, and is not harmed.',
    ),
    msg(
      'In disarming, Miss {disarmMiss, select, disarmed {succeeds} goes_off {sets the trap off} other {does nothing}}, ' +
        'Graze {disarmGraze, select, disarmed {succeeds} goes_off {sets the trap off} other {does nothing}}, ' +
        'Hit {disarmHit, select, disarmed {succeeds} goes_off {sets the trap off} other {does nothing}} and ' +
        'Double {disarmDouble, select, disarmed {succeeds} goes_off {sets the trap off} other {does nothing}}. ' +
        'A try can set off a trap of any colour. After one that does nothing, a careful entrant makes the entry roll.',
    ),
    msg(
      "A try on entering is part of the move, and one at the start of a turn is that turn's action. Neither is allowed in " +
        'combat.',
    ),
    msg('Picking up a disarmed trap later costs {pickUpCost, plural, one {# card} other {# cards}}.'),
    msg(
      'A shot, melee, a blast or fire destroys a trap, and water does not. A failed melee against one costs nothing.',
    ),
    msg(
      'A drone meets the trap in each room that it flies into, and shows the status only to its owner unless it goes off. ' +
        "The placer's own drone is not spared.",
    ),
  ],
  options: TRAP_OPTIONS,
  state: (): Traps => ({ traps: [] }),
  modify: {
    items: (items) => ({ ...items, ...TRAP_CARDS }),
    fixtures: (fixtures, { room }, { game }) => (trapIn(game, room) ? [...fixtures, TRAP] : fixtures),
    jobs(jobs, { seat, room }, { game }) {
      if (!armedTrapIn(game, room) || room !== crewOf(game, seat).room || inCombat(game, seat)) return jobs;
      const work = disarming({ seat, room });
      return [...jobs, { id: 'trap', label: msg('Try to disarm the trap'), work, risks: risksOfDisarming(game) }];
    },
    entryRisks(risks, entry, { game }) {
      const own = risksOfEntering(game, entry);
      return own.length > 0 ? [...own, ...risks] : risks;
    },
    flightRisks(risks, { seat, path }, { game }) {
      const traps = path.flatMap((room) => armedTrapIn(game, room) ?? []);
      if (traps.some((trap) => knows(seat, trap) && trap.status === 'red')) {
        return [...risks, { label: msg('The trap takes the drone'), chance: 1 }];
      }
      const mayBeRed = traps.some((trap) => !knows(seat, trap) && !trap.scouted);
      return mayBeRed ? [...risks, { label: msg('If red, the trap takes the drone'), chance: 1 }] : risks;
    },
  },
  on: {
    entered({ seat, room, careful }, { game }) {
      if (armedTrapIn(game, room)) game.push(meetingTrap({ seat, room, careful }));
    },
    intruderEnters({ room }, { game }) {
      const trap = armedTrapIn(game, room);
      if (trap && trapTargets(trap.status, 'intruder')) setOff(game, trap);
      else if (trap) showTrap(game, trap);
    },
    droneEnters({ seat, room, flight }, { game }) {
      const trap = armedTrapIn(game, room);
      if (!trap) return;
      game.reveal();
      trap.scouted = trap.status !== 'red';
      if (trap.scouted) return showTrap(game, trap, seat);
      flight.lost = true;
      setOff(game, trap);
      game.emit(droneLost, {});
    },
    fixturesDamaged({ room, fixture = TRAP.id }, { game }) {
      if (fixture === TRAP.id && trapIn(game, room)) destroyTrap(game, room);
    },
  },
  actions: TRAP_ACTIONS,
  frames: [trapBlast, ...PLACING_FRAMES, ...DISARMING_FRAMES],
  markers: ({ state }, viewer) => state.traps.map((trap) => markerOf(trap, viewer)),
  redeal({ state }, seat, rng) {
    for (const trap of state.traps) {
      if (!knows(seat, trap)) trap.status = rng.pick(STATUSES.filter((status) => !trap.scouted || status !== 'red'));
    }
  },
  hints: ({ game }, seat) => trapHints(game, seat),
  scene,
  table: {
    page: 'traps',
    rulings: [
      msg('Placing costs {placeCost, plural, one {# card} other {# cards}}, and a room holds one trap.'),
      msg(
        'When a trap goes off, each figure in the room rolls, the placer too. A blank deals {damageMiss}, a creature symbol ' +
          '{damageGraze}, the face with 1 hit {damageHit} and the face with 2 hits {damageDouble}. A turret is not harmed.',
      ),
      'A try at disarming that sets the trap off does so whatever its colour. After one that does nothing, a careful entrant makes the entry roll.',
      "A try on entering is part of the move, and one at the start of a turn is that turn's action. Neither is allowed in combat.",
      msg('Picking up a disarmed trap later costs {pickUpCost, plural, one {# card} other {# cards}}.'),
      'A shot, melee, a blast or fire destroys a trap. A failed melee against one costs nothing.',
      "A drone meets the trap in each room that it flies into, and shows the status only to its owner unless it goes off. The placer's own drone is not spared.",
      'The recipe, the cost of placing and what each face does are our own choices. Each is an option.',
    ],
    options: {
      carefulFaces: { values: TABLE_FACES },
      damageMiss: { label: 'Damage on blank' },
      damageGraze: { label: 'Damage on creature symbol' },
      damageHit: { label: 'Damage on 1 hit' },
      damageDouble: { label: 'Damage on 2 hits' },
      disarmMiss: { label: 'Disarming, on blank' },
      disarmGraze: { label: 'Disarming, on creature symbol' },
      disarmHit: { label: 'Disarming, on 1 hit' },
      disarmDouble: { label: 'Disarming, on 2 hits' },
    },
  },
});
