import { capitalised, msg, option, term, type Message, type Option, type Text } from '../../../../kernel/vocabulary.ts';
import { makeGun, type Gun, type MountKind } from '../../vocabulary.ts';

export const FIELD_WEAPONS = 'field-weapons';

const dice = (name: string, fallback: number) => option.integer(`${name}: damage dice`, fallback, 1, 12);
const arcs = (name: string, fallback: number) => option.integer(`${name}: arcs`, fallback, 1, 4);
const blast = (name: string) => option.integer(`${name}: blast radius`, 1, 1, 3);
const nearest = (name: string, fallback: number) => option.integer(`${name}: least distance`, fallback, 1, 8);

const options = {
  catapultDice: dice('Catapult', 6),
  catapultArcs: arcs('Catapult', 1),
  catapultBlast: blast('Catapult'),
  catapultNearest: nearest('Catapult', 4),
  hydraDice: dice('Hydra cannon', 4),
  hydraArcs: arcs('Hydra cannon', 1),
  hydraTargets: option.integer('Hydra cannon: targets', 3, 1, 7),
  turretDice: dice('Defence turret', 3),
  turretArcs: arcs('Defence turret', 4),
  electrostaticDice: dice('Electrostatic cannon', 4),
  electrostaticArcs: arcs('Electrostatic cannon', 1),
  machineGunDice: dice('Heavy machine gun', 5),
  machineGunArcs: arcs('Heavy machine gun', 1),
  machineGunAccuracy: option.integer('Heavy machine gun: extra accuracy dice', 1, 0, 3),
  beamDice: dice('Beam laser', 4),
  beamArcs: arcs('Beam laser', 1),
  mortarDice: dice('Mortar', 4),
  mortarArcs: arcs('Mortar', 4),
  mortarBlast: blast('Mortar'),
  mortarNearest: nearest('Mortar', 3),
  multiLightDice: dice('Multi-cannon with two extra accuracy dice', 3),
  multiMediumDice: dice('Multi-cannon with one extra accuracy die', 4),
  multiHeavyDice: dice('Multi-cannon with no extra accuracy die', 6),
  multiArcs: arcs('Multi-cannon', 2),
};

export type FieldWeaponsOptions = Readonly<Record<keyof typeof options, number>>;

export const MOUNT_OPTIONS: Readonly<Record<keyof FieldWeaponsOptions, Option<number>>> = options;

const DEFAULTS = Object.fromEntries(
  Object.entries(options).map(([name, spec]) => [name, spec.default]),
) as FieldWeaponsOptions;

export interface MountFigures {
  readonly name: Text;
  /** The ways in which it can be fired. Only the multi-cannon has more than one. */
  readonly settings: readonly [Gun, ...Gun[]];
  readonly arcs: number;
  /** How many targets one accuracy roll is made against, or that it hits all on the `line` of fire. */
  readonly targets: number | 'line';
  /** What is special about it, beside its damage and arcs. */
  readonly text: Text;
}

type Figures = Omit<Gun, 'kind' | 'name'>;

function mount(name: Message, arcs: number, text: Text, first: Figures, ...more: Figures[]): MountFigures {
  const gun = (figures: Figures): Gun =>
    makeGun({ kind: 'field-weapon', name: name.msgid, rule: FIELD_WEAPONS, ...figures });
  return { name: capitalised(name), settings: [gun(first), ...more.map(gun)], arcs, targets: 1, text };
}

function lobber(name: Message, arcs: number, dice: number, blast: number, nearest: number): MountFigures {
  return mount(name, arcs, msg('Blast {blast}. Lobs over walls, at distance {nearest} or more.', { blast, nearest }), {
    dice,
    blast,
    nearest,
    aim: 'lob',
  });
}

const known = new WeakMap<FieldWeaponsOptions, Readonly<Record<MountKind, MountFigures>>>();

/** The figures of every kind of mount, under the rule's options or its defaults. */
export function mountFigures(set: FieldWeaponsOptions = DEFAULTS): Readonly<Record<MountKind, MountFigures>> {
  const figures = known.get(set) ?? {
    catapult: lobber(term('catapult'), set.catapultArcs, set.catapultDice, set.catapultBlast, set.catapultNearest),
    'hydra-cannon': {
      ...mount(
        term('hydra cannon'),
        set.hydraArcs,
        msg('Aims at as many as {count, plural, one {# target} other {# targets}} with a single accuracy roll.', {
          count: set.hydraTargets,
        }),
        { dice: set.hydraDice },
      ),
      targets: set.hydraTargets,
    },
    'defence-turret': mount(term('defence turret'), set.turretArcs, '', { dice: set.turretDice }),
    'electrostatic-cannon': mount(
      term('electrostatic cannon'),
      set.electrostaticArcs,
      msg('Never misses, and ignores armour.'),
      {
        dice: set.electrostaticDice,
        alwaysHits: true,
        ignoresArmour: true,
      },
    ),
    'heavy-machine-gun': mount(
      term('heavy machine gun'),
      set.machineGunArcs,
      msg('{count, plural, one {# more accuracy die} other {# more accuracy dice}}.', {
        count: set.machineGunAccuracy,
      }),
      {
        dice: set.machineGunDice,
        extraAccuracy: set.machineGunAccuracy,
      },
    ),
    'beam-laser': {
      ...mount(
        term('beam laser'),
        set.beamArcs,
        msg('Burns through every fighter in its line, up to the distance that you roll.'),
        {
          dice: set.beamDice,
        },
      ),
      targets: 'line',
    },
    mortar: lobber(term('mortar'), set.mortarArcs, set.mortarDice, set.mortarBlast, set.mortarNearest),
    'multi-cannon': mount(
      term('multi-cannon'),
      set.multiArcs,
      msg('Pick a setting: the lightest adds two accuracy dice, and the middle one adds one.'),
      { dice: set.multiLightDice, extraAccuracy: 2 },
      { dice: set.multiMediumDice, extraAccuracy: 1 },
      { dice: set.multiHeavyDice },
    ),
  };
  known.set(set, figures);
  return figures;
}
