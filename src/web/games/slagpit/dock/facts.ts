import { pictureOf } from '../../../../art/slagpit/index.ts';
import {
  DIRECTIONS,
  edgeAt,
  featuresOf,
  pieceName,
  TEAM_COLOURS,
  tileAt,
} from '../../../../games/slagpit/arena/index.ts';
import type { Arena, Square, Tile } from '../../../../games/slagpit/arena/index.ts';
import { capitalised, type RuleInfo, type Seat } from '../../../../kernel/index.ts';
import { t } from '../../../app/language.ts';
import { nameOf } from '../../words.ts';
import { fighterAt } from '../offers.ts';
import { RULE_SCREENS } from '../rule-screens.ts';
import type { SlagpitView, BoutView } from '../types.ts';
import { cardName } from '../words.ts';

/** Something on a square, and the rule or topic that explains it. */
export interface Fact {
  readonly title: string;
  readonly text: string;
  readonly topic?: string;
}

export function factsOf(view: SlagpitView, rules: readonly RuleInfo[], square: Square): Fact[] {
  const { world } = view;
  const seat = fighterAt(world, square);
  const here = <Thing extends { square: Square }>(things: readonly Thing[]) =>
    things.filter((thing) => thing.square === square);
  return [
    ...(seat === undefined ? [] : fighterFacts(view, seat)),
    ...here(world.flags).map(({ team }) => ({
      title: t('{capitalised} flag', { capitalised: capitalised(TEAM_COLOURS[team] ?? '') }),
      text: '',
      topic: 'modes',
    })),
    ...here(world.mines).map(({ layer }) => ({
      title: t('Mine'),
      text: t('Laid by {name}. It hurts whoever enters next.', { name: nameOf(view, layer) }),
    })),
    ...here(world.loot).map(({ card, ammo }) => ({
      title: cardName(world, card),
      text: `${ammo === null ? '' : `${ammo} ammo. `}${(world.weapons[card] ?? world.gear[card])?.text ?? ''}`,
      topic: 'cards',
    })),
    ...view.markers
      .filter(({ place }) => place === square)
      .map(({ glyph, label, rule, icon }) => ({
        title: capitalised(label),
        text: pictureOf(icon) ? '' : `(${glyph})`,
        topic: rule,
      })),
    ...Object.entries(view.rules).flatMap(([id, { state }]) => RULE_SCREENS.get(id)?.facts?.(state, square) ?? []),
    ...tileFacts(world, square),
    ...ruleFacts(world.arena, rules, square),
  ];
}

function fighterFacts(view: SlagpitView, seat: Seat): Fact[] {
  const { world } = view;
  const fighter = world.fighters[seat];
  if (!fighter) return [];
  const { health, speed, build, weapons, gear, loaded } = fighter;
  const cards = [
    ...weapons.map(({ card, ammo }) => cardName(world, card) + (ammo === null ? '' : ` (${ammo})`)),
    ...gear.map((card) => cardName(world, card)),
    ...loaded.map((card) => `${cardName(world, card)} (loaded)`),
  ];
  const figures = t('Health {health} of {health2}, speed {speed}, accuracy {accuracy}.', {
    health,
    health2: build.health,
    speed,
    accuracy: build.accuracy,
  });
  return [{ title: nameOf(view, seat), text: `${figures} ${world.perks[build.perk].text} ${cards.join(', ')}.` }];
}

function tileFacts({ arena, numbers, emptied, barrels, pouring, glowing }: BoutView, square: Square): Fact[] {
  const tile = tileAt(arena, square);
  const pour = pouring
    ? t('It is lava now')
    : glowing
      ? t('It is lava in the next round')
      : t('It is lava during a pour');
  const legend: Partial<Record<Tile['kind'], [topic: string, text: string] | false>> = {
    rock: ['arena', t('Nothing gets through it.')],
    spawn: ['turn', t('Fighters enter here.')],
    crate: ['cards', emptied.includes(square) ? t('Empty until the next round.') : t('Stand here to draw a card.')],
    teleporter: ['moving', t('Stand here to jump to another, for 1 point.')],
    acid: ['moving', t('{acidDice} dice of damage for entering.', { acidDice: numbers.acidDice })],
    lava: ['moving', t('{lavaDice} dice of damage for entering.', { lavaDice: numbers.lavaDice })],
    channel: ['pour', t('{pour}: {lavaDice} dice of damage.', { pour, lavaDice: numbers.lavaDice })],
    lever: ['pour', t('Spend {leverHeat} heat here to bring on the pour.', { leverHeat: numbers.leverHeat })],
    barrel: barrels.includes(square) && [
      'blasts',
      t('Shoot it for a blast of {barrelDice} dice.', { barrelDice: numbers.barrelDice }),
    ],
    'control-point': ['modes', t('Teams score here in domination.')],
    'flag-base': ['modes', t('Bring the other flag here to capture it.')],
  };
  const entry = legend[tile.kind];
  return entry ? [{ title: capitalised(pieceName(tile)), topic: entry[0], text: entry[1] }] : [];
}

/** The rules that explain what is on or round a square: those whose features it has. */
function ruleFacts(arena: Arena, rules: readonly RuleInfo[], square: Square): Fact[] {
  const present = featuresOf({
    ...arena,
    squares: [tileAt(arena, square)],
    edges: DIRECTIONS.map((side) => edgeAt(arena, square, side)),
    lasers: arena.lasers.filter(({ triggers, field }) => triggers.includes(square) || field.includes(square)),
    mounts: arena.mounts.filter(({ body, firing }) => body === square || firing === square),
    automaticWeapons: arena.automaticWeapons.filter(({ body }) => body === square),
  });
  return rules
    .filter(({ features }) => present.some((feature) => features.includes(feature)))
    .map(({ id, title, text }) => ({ title, text, topic: id }));
}
