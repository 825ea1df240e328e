import type { Brinelock, CrewView, ItemView, ObjectiveView, RoomView } from '../../games/brinelock/types.ts';
import { byRule, msg, type Language, type Text, type View } from '../../kernel/index.ts';
import { columns } from '../text.ts';
import { inLine, type RuleScreen, type Screen } from './screen.ts';

const RULE_SCREENS = [
  ...byRule(
    import.meta.glob<RuleScreen>('../../games/brinelock/rules/*/terminal.ts', { eager: true, import: 'default' }),
  ).values(),
];

const itemText = ({ title, ammo }: ItemView): string => (ammo === undefined ? title : `${title} (${ammo})`);
const goalText = ({ title, have, need, text }: ObjectiveView): Text =>
  msg('Objective: {title} {have}/{need}. {text}', { title, have, need, text });

const STATES = { flooded: msg('flooded'), fire: msg('fire'), malfunction: msg('malfunction'), slime: msg('slime') };

function roomRow({ world, seats, markers }: View<Brinelock>, room: RoomView, language: Language): string[] {
  const { id, level, name, exits, noise, turret } = room;
  const contents = [
    ...world.crew.filter((crew) => crew.state === 'inside' && crew.room === id).map(({ seat }) => seats[seat]?.name),
    ...world.intruders.filter((intruder) => intruder.room === id).map(({ title }) => title.toUpperCase()),
    ...(['flooded', 'fire', 'malfunction', 'slime'] as const).map((state) => room[state] && STATES[state]),
    noise > 0 && msg('noise {noise}', { noise }),
    turret &&
      msg('{status, select, green {green turret} yellow {yellow turret} red {red turret} other {unknown turret}}', {
        status: turret.status,
      }),
    ...room.floor.map(itemText),
    ...markers.map(({ place, label }) => 'room' in place && place.room === id && label),
  ];
  const ways = exits.map((exit) => world.rooms[exit]?.name);
  return [
    language.word(msg('L{level} {room}', { level, room: name })),
    inLine(language, contents),
    `→ ${inLine(language, ways)}`,
  ];
}

function crewLines({ world, seats, markers }: View<Brinelock>, crew: CrewView, language: Language): string[] {
  const { seat, role, state, wounds, slimed, larva, items, hand, objective } = crew;
  const facts = [
    state !== 'inside' && msg('{state, select, dead {dead} aboard {aboard} other {escaped}}', { state }),
    msg('wounds {wounds}/{fatal}', { wounds, fatal: world.fatalWound }),
    slimed && msg('slimed'),
    larva > 0 && msg('a larva hatches in {tides}', { tides: larva }),
    ...markers.map(({ place, label }) => 'seat' in place && place.seat === seat && label),
    ...items.map(itemText),
  ];
  const own = [
    hand && msg('Hand: {cards}', { cards: hand.map(({ title }) => title).join(', ') }),
    objective && goalText(objective),
  ];
  return [
    `${seats[seat]?.name}, ${role.title}: ${inLine(language, facts)}`,
    ...own.flatMap((line) => (line ? `  ${language.word(line)}` : [])),
  ];
}

export const brinelockScreen: Screen<Brinelock> = {
  hasSecrets: true,

  draw(view, language) {
    const { round, rooms, crew, objectives, water, bell } = view.world;
    const status = msg(
      'Round {round}. Water {gauge}/{floodsAt}, with a {chance, number, percent} chance of a flood. {isFree, select, true {The winch is free.} other {The winch is jammed.}}',
      { round, gauge: water.gauge, floodsAt: water.floodsAt, chance: water.floodChance, isFree: bell.winchFree },
    );
    return (
      RULE_SCREENS.map((screen) => screen.draw(view, language)).find(Boolean) ??
      [
        columns(rooms.map((room) => roomRow(view, room, language))),
        ...crew.flatMap((member) => crewLines(view, member, language)),
        ...[...objectives.map(goalText), status].map((line) => language.word(line)),
      ].join('\n')
    );
  },

  details: ({ cost, risks = [] }) => [
    cost ? msg('{cost, plural, one {# card} other {# cards}}', { cost }) : undefined,
    ...risks.map(({ label, chance }) => msg('{label}: {chance, number, percent}', { label, chance })),
  ],

  typed: (line, language) => RULE_SCREENS.map((screen) => screen.typed?.(line, language)).find(Boolean),
};
