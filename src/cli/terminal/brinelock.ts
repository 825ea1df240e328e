import type { Brinelock, CrewView, ItemView, ObjectiveView, RoomView } from '../../games/brinelock/types.ts';
import { byRule, type View } from '../../kernel/index.ts';
import { columns } from '../text.ts';
import { listed, percent, type RuleScreen, type Screen } from './screen.ts';

const RULE_SCREENS = [
  ...byRule(
    import.meta.glob<RuleScreen>('../../games/brinelock/rules/*/terminal.ts', { eager: true, import: 'default' }),
  ).values(),
];

const itemText = ({ title, ammo }: ItemView): string => (ammo === undefined ? title : `${title} (${ammo})`);
const goalText = ({ title, have, need }: ObjectiveView): string => `${title} ${have}/${need}`;

function roomRow({ world, seats, markers }: View<Brinelock>, room: RoomView): string[] {
  const { id, level, name, exits, noise, turret } = room;
  const contents = [
    ...world.crew.filter((crew) => crew.state === 'inside' && crew.room === id).map(({ seat }) => seats[seat]?.name),
    ...world.intruders.filter((intruder) => intruder.room === id).map(({ title }) => title.toUpperCase()),
    ...(['flooded', 'fire', 'malfunction', 'slime'] as const).map((state) => room[state] && state),
    noise > 0 && `noise ${noise}`,
    turret && `${turret.status} turret`,
    ...room.floor.map(itemText),
    ...markers.map(({ place, label }) => 'room' in place && place.room === id && label),
  ];
  return [`L${level} ${name}`, listed(contents), `→ ${listed(exits.map((exit) => world.rooms[exit]?.name))}`];
}

function crewLines({ world, seats, markers }: View<Brinelock>, crew: CrewView): string[] {
  const { seat, role, state, wounds, slimed, larva, items, hand, objective } = crew;
  const facts = [
    state !== 'inside' && state,
    `wounds ${wounds}/${world.fatalWound}`,
    slimed && 'slimed',
    larva > 0 && `a larva hatches in ${larva}`,
    ...markers.map(({ place, label }) => 'seat' in place && place.seat === seat && label),
    ...items.map(itemText),
  ];
  return [
    `${seats[seat]?.name}, ${role.title}: ${listed(facts)}`,
    ...(hand ? [`  Hand: ${listed(hand.map(({ title }) => title))}`] : []),
    ...(objective ? [`  Objective: ${goalText(objective)}. ${objective.text}`] : []),
  ];
}

export const brinelockScreen: Screen<Brinelock> = {
  hasSecrets: true,

  draw(view) {
    const { round, rooms, crew, objectives, water, bell } = view.world;
    return (
      RULE_SCREENS.map((screen) => screen.draw(view)).find(Boolean) ??
      [
        columns(rooms.map((room) => roomRow(view, room))),
        ...crew.flatMap((member) => crewLines(view, member)),
        ...objectives.map((objective) => `Objective: ${goalText(objective)}. ${objective.text}`),
        `Round ${round}. Water ${water.gauge}/${water.floodsAt}, with a ${percent(water.floodChance)} chance of a flood. ` +
          `The winch is ${bell.winchFree ? 'free' : 'jammed'}.`,
      ].join('\n')
    );
  },

  details: ({ cost, risks = [] }) => [
    Boolean(cost) && `${cost} ${cost === 1 ? 'card' : 'cards'}`,
    ...risks.map(({ label, chance }) => `${label}: ${percent(chance)}`),
  ],

  typed: (line) => RULE_SCREENS.map((screen) => screen.typed?.(line)).find(Boolean),
};
