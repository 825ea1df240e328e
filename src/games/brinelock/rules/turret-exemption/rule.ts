import { defineRule, msg, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import { brinelock, crewOf, theRoom, type Brinelock, type Dive, type Hint, type RoomId } from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

interface Exemption {
  seat: Seat;
  room: RoomId;
}
interface Exemptions {
  exempt: Exemption[];
}

const exempted = brinelock.event<Exemption>('exempted', ({ seat, room }, game) =>
  msg('The turret in {room} will spare {name}.', { room: theRoom(game, room), name: game.name(seat) }),
);

const exemptQuestion = brinelock.question<Exemption, { type: 'exempt' | 'no-exemption' }>('exempt', {
  prompt: () => msg('Should this turret spare you? Everyone will see your marker on it.'),
  choices: () => [{ type: 'exempt' }, { type: 'no-exemption' }],
  describe: (_game, _fields, { type }) => ({ label: type === 'exempt' ? msg('Exempt yourself') : msg('Spare nobody') }),
});

const exempting = brinelock
  .frame<Exemption>('exemption')
  .step('ask', (_game, fields) => exemptQuestion({ ...fields }))
  .step('mark', (game, { seat, room }, { type }) => {
    if (type !== 'exempt') return;
    game.rule(turretExemption).state.exempt.push({ seat, room });
    game.emit(exempted, { seat, room });
  });

function revoke(state: Exemptions, room: RoomId): void {
  state.exempt = state.exempt.filter((each) => each.room !== room);
}

/** To one who is spared, red is as good as yellow, and it holds up rivals for the bell. One who needs company forgoes it. */
function hintsFor(game: Dive, seat: Seat, { exempt }: Exemptions): Hint[] {
  const hints: Hint[] = [{ type: 'choice', choice: 'exempt', worth: 1 }];
  if (game.content.objectives[crewOf(game, seat).objective ?? '']?.goal.kind === 'survivors') return hints;
  game.world.rooms.forEach(({ turret }, room) => {
    if (!turret || exempt.some((each) => each.room === room && each.seat === seat)) return;
    hints.push({ type: 'choice', choice: { room, status: 'red' }, worth: turret.status === 'red' ? 24 : 10 });
  });
  return hints;
}

export const turretExemption: Rule<Brinelock, unknown, Exemptions> = defineRule(brinelock, {
  id: 'turret-exemption',
  title: 'Turret exemption',
  text: msg('When you set a turret to red, you may exempt yourself. Your marker on the turret shows it.'),
  credit: CREDIT,
  sourceHeading: 'Turret statuses in semi Co-op',
  rulings: [msg('The exemption ends when the turret is next set, or is destroyed.')],
  modes: ['semi-co-op'],
  state: (): Exemptions => ({ exempt: [] }),
  modify: {
    turretTargets: (targets, { seat, room }, { state }) =>
      targets && !state.exempt.some((each) => each.room === room && each.seat === seat),
  },
  on: {
    turretSet({ seat, room, status }, { game, state }) {
      revoke(state, room);
      if (status === 'red') game.push(exempting({ seat, room }));
    },
    turretDestroyed: ({ room }, { state }) => revoke(state, room),
  },
  frames: [exempting, exemptQuestion],
  markers: ({ game, state }) =>
    state.exempt.map(({ seat, room }) => ({
      place: { room },
      glyph: `P${seat + 1}`,
      icon: 'exempt',
      label: msg('The turret spares {name}', { name: game.name(seat) }),
    })),
  hints: ({ game, state }, seat) => hintsFor(game, seat, state),
  scene,
  remix,
  table: { page: 'turrets' },
});
