import { pictureOf } from '../../../../art/slagpit/index.ts';
import {
  DIRECTIONS,
  edgeAt,
  featuresOf,
  pieceTitle,
  TEAM_COLOURS,
  tileAt,
} from '../../../../games/slagpit/arena/index.ts';
import type { Arena, Square, Tile } from '../../../../games/slagpit/arena/index.ts';
import { whenRefilled } from '../../../../games/slagpit/base/crates.ts';
import { textOfPerk } from '../../../../games/slagpit/content/card-text.ts';
import { capitalised, listed, type RuleInfo, type Seat } from '../../../../kernel/index.ts';
import { inWords, t } from '../../../app/language.ts';
import { nameOf } from '../../words.ts';
import { fighterAt } from '../offers.ts';
import { RULE_SCREENS } from '../rule-screens.ts';
import type { SlagpitView, BoutView } from '../types.ts';
import { cardName, cardText } from '../words.ts';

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
      title: t('{colour, select, red {Red flag} other {Blue flag}}', { colour: TEAM_COLOURS[team] ?? '' }),
      text: '',
      topic: 'modes',
    })),
    ...here(world.mines).map(({ layer }) => ({
      title: t('Mine'),
      text: t('Laid by {name}. It hurts whoever enters next.', { name: nameOf(view, layer) }),
    })),
    ...here(world.loot).map(({ card, ammo }) => ({
      title: cardName(world, card),
      text: `${ammo === null ? '' : t('{ammo} ammo.', { ammo })} ${cardText(world, card)}`.trim(),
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
    ...loaded.map((card) => t('{card} (loaded)', { card: cardName(world, card) })),
  ];
  const figures = t('Health {health} of {most}, speed {speed}, accuracy {accuracy}.', {
    health,
    most: build.health,
    speed,
    accuracy: build.accuracy,
  });
  return [
    {
      title: nameOf(view, seat),
      text: `${figures} ${inWords(textOfPerk(world, build.perk))} ${inWords(listed(cards, 'commas'))}.`,
    },
  ];
}

function tileFacts(world: BoutView, square: Square): Fact[] {
  const { arena, numbers, emptied, barrels, pouring, glowing } = world;
  const tile = tileAt(arena, square);
  const pour = t(
    'It is lava {when, select, now {now} next {in the next round} other {during a pour}}: {dice, plural, one {# die} other {# dice}} of damage.',
    { when: pouring ? 'now' : glowing ? 'next' : 'other', dice: numbers.lavaDice },
  );
  const burn = (dice: number) => t('{dice, plural, one {# die} other {# dice}} of damage for entering.', { dice });
  const legend: Partial<Record<Tile['kind'], [topic: string, text: string] | false>> = {
    rock: ['arena', t('Nothing gets through it.')],
    spawn: ['turn', t('Fighters enter here.')],
    crate: ['cards', emptied.includes(square) ? inWords(whenRefilled(world, square)) : t('Stand here to draw a card.')],
    teleporter: ['moving', t('Stand here to jump to another, for 1 point.')],
    acid: ['moving', burn(numbers.acidDice)],
    lava: ['moving', burn(numbers.lavaDice)],
    channel: ['pour', pour],
    lever: ['pour', t('Spend {leverHeat} heat here to bring on the pour.', { leverHeat: numbers.leverHeat })],
    barrel: barrels.includes(square) && [
      'blasts',
      t('Shoot it for a blast of {dice, plural, one {# die} other {# dice}}.', { dice: numbers.barrelDice }),
    ],
    'control-point': ['modes', t('Teams score here in domination.')],
    'flag-base': ['modes', t('Bring the other flag here to capture it.')],
  };
  const entry = legend[tile.kind];
  return entry ? [{ title: capitalised(inWords(pieceTitle(tile))), topic: entry[0], text: entry[1] }] : [];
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
