import { defineRule, msg, must, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  setTurret,
  STATUSES,
  statusInWords,
  theRoom,
  type Brinelock,
  type RoomId,
  type Status,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { scene } from './scene.ts';

interface Wreck {
  room: RoomId;
  /** The status that it had when it was destroyed. */
  status: Status;
}

const restored = brinelock.event<{ seat: Seat; room: RoomId }>('turret-restored', ({ seat, room }, game) =>
  msg('{name} restores the turret in {room}.', { name: game.name(seat), room: theRoom(game, room) }),
);

const statusQuestion = brinelock.question<Wreck & { seat: Seat }, { type: 'restore-as'; status: Status }>(
  'restore-as',
  {
    prompt: (_game, { status }) =>
      msg(
        'Set the turret that you have restored. It was {status, select, green {green} yellow {yellow} other {red}}.',
        { status },
      ),
    choices: () => STATUSES.map((status) => ({ type: 'restore-as', status })),
    default: (_game, { status }, choices) => must(choices.find((choice) => choice.status === status)),
    describe: (_game, { room }, { status }) => ({
      label: msg('Set it to {status}', { status: statusInWords(status) }),
      room,
      status,
    }),
  },
);

const restoring = brinelock
  .frame<Wreck & { seat: Seat }>('restore-turret')
  .step('ask', (_game, fields) => statusQuestion({ ...fields }))
  .step('restore', (game, { seat, room }, { status }) => {
    const { state } = game.rule(turretRepair);
    state.wrecks = state.wrecks.filter((wreck) => wreck.room !== room);
    game.emit(restored, { seat, room });
    setTurret(game, seat, room, status);
  });

const wrecked = brinelock.event<{ room: RoomId }>('turret-wrecked', () =>
  msg('It lies on its side, and can be repaired.'),
);

export const turretRepair: Rule<Brinelock, unknown, { wrecks: Wreck[] }> = defineRule(brinelock, {
  id: 'turret-repair',
  title: 'Turret repair',
  text: msg(
    'A destroyed turret stays in its room, on its side. Any repair restores it, and the repairer may set its status.',
  ),
  credit: CREDIT,
  sourceHeading: 'Turret repair',
  rulings: [msg('One repair mends a turret or a malfunction, not both.')],
  state: () => ({ wrecks: [] as Wreck[] }),
  modify: {
    jobs(jobs, { seat, room }, { state }) {
      const wreck = state.wrecks.find((each) => each.room === room);
      if (!wreck) return jobs;
      return [...jobs, { id: 'turret', label: msg('Restore the turret'), work: restoring({ seat, ...wreck }) }];
    },
  },
  on: {
    turretDestroyed({ room, status }, { game, state }) {
      state.wrecks.push({ room, status });
      game.emit(wrecked, { room });
    },
  },
  frames: [restoring, statusQuestion],
  markers: ({ state }) =>
    state.wrecks.map(({ room }) => ({ place: { room }, glyph: 'x', icon: 'turret', label: msg('Destroyed turret') })),
  hints: ({ state }) =>
    state.wrecks.length === 0
      ? []
      : [
          { type: 'choice', choice: { job: 'turret' }, worth: 24 },
          { type: 'choice', choice: { type: 'restore-as', status: 'yellow' }, worth: 1 },
        ],
  scene,
  table: { page: 'turrets' },
});
