import { capitalised, done, msg, term, type FrameKind, type Seat } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import type { Gun } from '../../content/content.ts';
import { heldIn } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { ruleAgainstTargets, shotOf, targetsOf } from '../combat/aim.ts';
import { describeVolley } from '../combat/describe.ts';
import { frag } from '../combat/frag.ts';
import { shoot } from '../combat/shoot.ts';
import { burst } from '../combat/strike.ts';
import { costToFire, whyTooCold } from '../costs.ts';
import { events } from '../events.ts';
import { fighterOf, squareOf, weaponOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';
import type { Reason, Volley } from '../terms.ts';
import type { HeldWeapon } from '../world.ts';

type Fire = ChoiceOf<'fire'>;

function targetsFor(game: Bout, seat: Seat, { card, ammo }: HeldWeapon): readonly Square[] {
  const weapon = weaponOf(game, card);
  if (ammo === 0 || costToFire(game, seat, card) > game.world.turn.heat) return [];
  const here = squareOf(game, seat);
  if (weapon.aim === 'mine') return game.world.mines.some(({ square }) => square === here) ? [] : [here];
  return weapon.aim === 'self' ? [here] : targetsOf(game, shotOf(game, seat, weapon));
}

export function whyNotFire(game: Bout, seat: Seat, held: HeldWeapon): Reason | undefined {
  if (targetsFor(game, seat, held).length > 0) return undefined;
  const weapon = weaponOf(game, held.card);
  const why = held.ammo === 0 ? msg('It has no ammo.') : whyTooCold(game, costToFire(game, seat, held.card));
  if (why !== undefined) return { why };
  if (weapon.aim === 'mine') return { why: msg('There is a mine here already.') };
  const rule = ruleAgainstTargets(game, shotOf(game, seat, weapon));
  return rule === undefined
    ? { why: msg('No target is in sight and in range.') }
    : { why: msg('A house rule puts every target out of its reach.'), rule };
}

function volleyOf(game: Bout, seat: Seat, { slot, target }: Fire): Volley {
  return { shot: shotOf(game, seat, weaponOf(game, heldIn(game, seat, slot).card)), targets: [target] };
}

/** The wearer goes first, so that the blast finds only the others. */
export const selfDestruct: FrameKind<{ seat: Seat; gun: Gun }> = slagpit
  .frame<{ seat: Seat; gun: Gun }>('self-destruct')
  .step('burst', (game, { seat, gun }) => {
    const { square } = fighterOf(game, seat);
    if (square === null) return done;
    game.trigger('attacked', { seat, square, gun, targets: [square] });
    frag(game, seat, { source: gun, by: seat });
    return burst(game, gun, square, seat);
  });

export const fire: BoutAction<Fire> = slagpit.action({
  type: 'fire',
  label: msg('Fire'),
  traits: { weapon: true, volley: (game, seat, choice) => volleyOf(game, seat, choice as Fire) },
  offer(game, seat) {
    const choices: Fire[] = [];

    fighterOf(game, seat).weapons.forEach((held, slot) => {
      for (const target of targetsFor(game, seat, held)) choices.push({ type: 'fire', slot, target });
    });
    return choices;
  },
  whyNot: (game) =>
    game.world.turn.heat === 0 ? msg('You have no heat left.') : msg('No target is in sight and in range.'),
  describe(game, seat, choice) {
    const { slot, target } = choice;
    const { card } = heldIn(game, seat, slot);
    const { aim, name } = weaponOf(game, card);
    const heat = costToFire(game, seat, card);
    if (aim === 'mine')
      return { label: msg('Lay a mine here'), at: target, tool: capitalised(term(name)), card, slot, heat };
    return { ...describeVolley(game, volleyOf(game, seat, choice)), card, slot, heat };
  },
  perform(game, seat, choice) {
    const { turn, mines } = game.world;
    const { slot, target: square } = choice;
    const held = heldIn(game, seat, slot);
    const volley = volleyOf(game, seat, choice);
    const { gun } = volley.shot;
    turn.heat -= costToFire(game, seat, held.card);
    turn.fired = true;
    if (held.ammo !== null) held.ammo--;
    game.trigger('weaponUsed', { seat, card: held.card, ammo: held.ammo });
    if (gun.aim === 'mine') {
      mines.push({ square, layer: seat, card: held.card });
      game.emit(events['mine-laid'], { seat, square });
    } else game.push(gun.aim === 'self' ? selfDestruct({ seat, gun }) : shoot(volley));
    if (held.ammo === 0) game.trigger('ranDry', { seat, slot });
  },
});
