import { d6, given, msg, roll, sum, type FrameKind } from '../../../../kernel/index.ts';
import { discard } from '../cards.ts';
import { events } from '../events.ts';
import { fighterOf } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import type { Shot, Volley } from '../terms.ts';
import { flightOf, reachedOn, takes } from './aim.ts';
import { impactOfHits } from './blows.ts';
import { burst, strike } from './strike.ts';

/** Makes one accuracy roll, and resolves all that follows. Heat and ammo are the caller's to spend. */
export const shoot: FrameKind<Volley> = slagpit
  .frame<Volley>('shoot')
  .step('aim', (game, { shot, targets }) => {
    const { gun, seat, from, accuracy } = shot;
    spendLoaded(game, shot);
    game.emit(events.fired, { seat, from, targets, kind: gun.kind, name: gun.name });
    if (seat !== null) game.trigger('attacked', { seat, square: from, gun, targets });
    return gun.alwaysHits ? given(null) : roll(d6, accuracy, { seat: seat ?? undefined, label: msg('accuracy') });
  })
  .step('land', (game, { shot, targets }, faces) => {
    const { gun, seat, from } = shot;
    const total = faces ? sum(faces) : Infinity;
    const landings = targets.map((target) => {
      const flight = flightOf(game, shot, target);
      const { distance } = flight;
      const hit = total >= distance;
      return { from, target, reached: reachedOn(game, shot, flight, total), hit, distance, kind: gun.kind };
    });
    for (const landing of landings) game.emit(events['shot-landed'], landing);
    const [first] = landings;
    const hits = landings.filter(({ hit }) => hit).map(({ target }) => target);
    if (gun.blast && first) game.push(burst(game, gun, first.reached, seat, shot));
    else if (hits.length > 0) game.push(strike({ source: gun, by: seat }, from, impactOfHits(game, shot, hits)));
    for (const { target, hit } of landings) game.trigger('landed', { shot, target, hit, rolled: faces ? total : 0 });
  });

function spendLoaded(game: Bout, { gun, seat }: Shot): void {
  if (seat === null) return;
  const fighter = fighterOf(game, seat);
  for (const card of fighter.loaded) if (takes(game, gun, card)) discard(game, card);
  fighter.loaded = fighter.loaded.filter((card) => !takes(game, gun, card));
}
