import { defineRule, goto, listed, msg, must, type Rule, type Seat, type Text } from '../../../../kernel/vocabulary.ts';

import {
  canTarget,
  describeVolley,
  inArc,
  lineOfFire,
  oncePerBoard,
  seatAt,
  shoot,
  shotOf,
  sideOf,
  slagpit,
  squareOf,
  targetName,
  targetsOf,
  withMountCover,
  type Ban,
  type Bout,
  type Hint,
  type Mount,
  type Shot,
  type Slagpit,
  type Square,
  type Volley,
} from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { FIELD_WEAPONS, MOUNT_OPTIONS, mountFigures, type FieldWeaponsOptions, type MountFigures } from './figures.ts';
import { scene } from './scene.ts';

export { mountFigures, type FieldWeaponsOptions, type MountFigures };

interface State {
  /** The turn in which a mount was last fired. */
  firedIn: number;
}

interface FireMount {
  readonly type: 'fire-mount';
  /** Its place among the arena's mounts. */
  readonly mount: number;
  readonly setting: number;
  readonly target: Square;
}

/** Why a fighter may not fire a mount, given what they have done in this turn. */
export function whyNotMount({ usedWeapon, usedMount }: { usedWeapon: boolean; usedMount: boolean }): Text | undefined {
  if (usedMount) return msg('You have fired a mount in this turn.');
  return usedWeapon ? msg('You have used another weapon in this turn.') : undefined;
}

const AFTER_FIRING: Ban = {
  covers: ({ traits }) => traits?.moves === true || traits?.weapon === true,
  why: msg('After firing a mount you may neither move nor use another weapon.'),
  rule: FIELD_WEAPONS,
};

const mountAt = (game: Bout, index: number) => must(game.content.arena.mounts[index], 'a mount');
const figuresOf = (game: Bout, { kind }: Mount) => mountFigures(game.rule(fieldWeapons).options)[kind];
const hasFired = (game: Bout) => game.rule(fieldWeapons).state.firedIn === game.world.turn.number;
const whyBarred = (game: Bout) => whyNotMount({ usedWeapon: game.world.turn.fired, usedMount: hasFired(game) });

const firingSquaresOf = oncePerBoard((game) => game.content.arena.mounts.map(({ firing }) => firing));
const isManning = (game: Bout, seat: Seat): boolean => firingSquaresOf(game).includes(squareOf(game, seat));

function arcOf(game: Bout, mount: Mount): (target: Square) => boolean {
  const { arcs } = figuresOf(game, mount);
  return (target) => inArc(game.content.arena, mount.firing, target, mount.facing, arcs);
}

/** The fighters and barrels on the line of fire to a square. */
function caughtOn(game: Bout, { from }: Shot, target: Square): Square[] {
  const isThere = (square: Square) => seatAt(game, square) !== undefined || game.world.barrels.includes(square);
  return lineOfFire(game.content.arena, from, target).filter(isThere);
}

function targetsFor(game: Bout, mount: Mount, shot: Shot): Square[] {
  const covers = arcOf(game, mount);
  const targets = targetsOf(game, shot, covers);
  if (figuresOf(game, mount).targets !== 'line' || targets.length < 2) return targets;
  // An empty square may line up fighters whom no shot at one of them would.
  const linesUp = (square: Square) =>
    covers(square) && caughtOn(game, shot, square).length > 1 && canTarget(game, shot, square);
  return [...new Set([...targets, ...game.derived.squares.filter(linesUp)])];
}

function volleyOf(game: Bout, seat: Seat, { mount, setting, target }: FireMount): Volley {
  const { settings, targets } = figuresOf(game, mountAt(game, mount));
  const shot = shotOf(game, seat, must(settings[setting]));
  return { shot, targets: targets === 'line' ? caughtOn(game, shot, target) : [target] };
}

interface Aiming {
  readonly seat: Seat;
  readonly mount: number;
  volley: Volley;
}

type Addition = { readonly type: 'add-target'; readonly target: Square } | { readonly type: 'open-fire' };

const withTarget = ({ shot, targets }: Volley, target: Square): Volley => ({ shot, targets: [...targets, target] });

const moreTargets = slagpit.question<Aiming, Addition>('mount-targets', {
  prompt: () => msg('Add another target, or open fire.'),
  choices(game, { mount: index, volley: { shot, targets } }) {
    const mount = mountAt(game, index);
    const most = figuresOf(game, mount).targets;
    const others = most !== 'line' && targets.length < most ? targetsFor(game, mount, shot) : [];
    const additions = others
      .filter((target) => !targets.includes(target))
      .map((target) => ({ type: 'add-target' as const, target }));
    return [{ type: 'open-fire' }, ...additions];
  },
  default(game, { seat }, choices) {
    const isOpponent = (target: Square) => sideOf(game, seatAt(game, target) ?? seat) !== sideOf(game, seat);
    return choices.find((choice) => choice.type === 'add-target' && isOpponent(choice.target)) ?? { type: 'open-fire' };
  },
  describe(game, { volley }, choice) {
    if (choice.type === 'open-fire')
      return {
        label: msg('Open fire at {targets}', { targets: volley.targets.map((target) => targetName(game, target)) }),
      };
    return {
      ...describeVolley(game, withTarget(volley, choice.target)),
      label: msg('Also aim at {target}', { target: targetName(game, choice.target) }),
    };
  },
});

const aiming = slagpit
  .frame<Aiming>('mount-aim')
  .step('ask', (_game, fields) => moreTargets({ ...fields }))
  .step('fire', (_game, fields, choice) => {
    if (choice.type === 'open-fire') return shoot(fields.volley);
    fields.volley = withTarget(fields.volley, choice.target);
    return goto('ask');
  });

const fireMount = slagpit.action<FireMount>({
  type: 'fire-mount',
  label: msg('Fire the mount'),
  traits: { volley: (game, seat, choice) => volleyOf(game, seat, choice as FireMount) },
  offer(game, seat) {
    if (!isManning(game, seat) || whyBarred(game)) return [];
    return game.content.arena.mounts.flatMap((mount, index) => {
      if (mount.firing !== squareOf(game, seat)) return [];
      return figuresOf(game, mount).settings.flatMap((gun, setting) =>
        targetsFor(game, mount, shotOf(game, seat, gun)).map((target): FireMount => ({
          type: 'fire-mount',
          mount: index,
          setting,
          target,
        })),
      );
    });
  },
  whyNot: (game, seat) => (isManning(game, seat) ? (whyBarred(game) ?? msg('No target is in its arcs.')) : undefined),
  describe(game, seat, choice) {
    const volley = volleyOf(game, seat, choice);
    const { name, settings } = figuresOf(game, mountAt(game, choice.mount));
    const preview = describeVolley(game, volley, choice.target);
    const { dice } = volley.shot.gun;
    const tool =
      settings.length > 1 ? msg('{mount}, {dice, plural, one {# die} other {# dice}}', { mount: name, dice }) : name;
    const label =
      settings.length > 1
        ? msg('{shot}, with {dice, plural, one {# die} other {# dice}}', { shot: preview.label, dice })
        : preview.label;
    return { ...preview, label, tool, notes: [...(preview.notes ?? []), AFTER_FIRING.why] };
  },
  perform(game, seat, choice) {
    game.rule(fieldWeapons).state.firedIn = game.world.turn.number;
    game.push(aiming({ seat, mount: choice.mount, volley: volleyOf(game, seat, choice) }));
  },
});

export const fieldWeapons: Rule<Slagpit, FieldWeaponsOptions, State> = defineRule(slagpit, {
  id: FIELD_WEAPONS,
  title: 'Field weapons',
  text: msg(
    'From a mount’s firing square you may fire it once in a turn, at a target in its arcs, with your own accuracy. It must be your only weapon of the turn, and firing it ends your movement. Anyone else’s shot through its body gives the target one more health die.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Field Weapons; Field Weapon Counters',
  rulings: [
    msg(
      'Firing a mount costs neither heat nor ammo, and it has no greatest range. You can see past its body, but not walk through it.',
    ),
    msg(
      'Measure from the square that you fire from. Each arc is a quarter of a circle, with the squares on its diagonals, and the map sets its facing.',
    ),
    msg('Behind both a window and a mount you get a die for each. A second mount adds nothing.'),
    msg('The catapult and the mortar lob over barrels and ordinary walls and doors, but not over rock.'),
    msg('We could not read the figures of the source’s eight counters, so we made up our own. Each is an option.'),
  ],
  features: ['mounts'],
  options: MOUNT_OPTIONS,
  state: (): State => ({ firedIn: 0 }),
  modify: {
    bolted: (bolted, { square }, { game }) => bolted || game.content.arena.mounts.some(({ body }) => body === square),
    bans: (bans, _args, { game, state }) => (state.firedIn === game.world.turn.number ? [...bans, AFTER_FIRING] : bans),
    cover: (cover, args, { game }) => withMountCover(game, cover, args, game.content.arena.mounts),
  },
  actions: [fireMount],
  frames: [aiming, moreTargets],
  view: ({ game }) => ({
    guns: game.content.arena.mounts.map((mount) => {
      const { name, settings, arcs, text } = figuresOf(game, mount);
      const damage = msg('{dice} damage dice.', {
        dice: listed(
          settings.map(({ dice }) => String(dice)),
          'commas',
        ),
      });
      return {
        body: mount.body,
        from: mount.firing,
        facing: mount.facing,
        arcs,
        name,
        text: text ? listed([damage, text], 'spaces') : damage,
      };
    }),
  }),
  hints: ({ game }, seat) =>
    whyBarred(game)
      ? []
      : game.content.arena.mounts.map((mount): Hint => {
          const gun = must(figuresOf(game, mount).settings.at(-1));
          return { type: 'post', shot: shotOf(game, seat, gun, mount.firing), covers: arcOf(game, mount) };
        }),
  scene,
  table: {
    page: 'guns',
    rulings: [
      'Firing a mount costs no ammo, and it has no greatest range. You can see past its body, but not walk through it.',
      'Measure from the square that you fire from. Each arc is a quarter of a circle, with the squares on its diagonals, and the map sets its facing.',
      'Behind both a window and a mount you get a die for each. A second mount adds nothing.',
      'The catapult and the mortar lob over barrels and ordinary walls and doors.',
      'We could not read the figures of the source’s eight counters, so we made up our own. Each is an option.',
    ],
    figure: {
      caption: 'Red stands on the bullseye and fires the mount at a target inside its arc.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   .   .   . |',
        '+   +   +   +   +',
        '| .   .   .   . |',
        '+---+---+---+---+',
      ],
      mounts: [{ kind: 'heavy-machine-gun', firing: 'A2', body: 'B2', facing: 'east' }],
      red: 'A2',
      blue: 'D1',
      arrows: ['A2 shot D1'],
    },
  },
});
